package org.threadqa.corpus.labelled;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.Archive;
import org.threadqa.corpus.MailThread;
import org.threadqa.corpus.ReadOptions;

/** Reads labelled threads from folders in the mail-qa format, and from reviewed XMI. */
public final class LabelledCorpus {
  public static final String LABELS = "labels.jsonl";
  public static final String THREADS = "threads";

  /** A line of labels with {@code parts} also labels the messages that its thread only quotes. */
  record Parts(@Nullable Integer parts) {}

  private LabelledCorpus() {}

  /**
   * The threads of each path: a folder with {@value #LABELS}, a folder of such folders, a .jsonl
   * file of single sentences, or XMI.
   *
   * @param allReviewed whether XMI counts as reviewed even where it does not say so
   */
  public static List<LabelledThread> read(List<Path> paths, boolean allReviewed) {
    List<LabelledThread> threads = new ArrayList<>();
    for (Path path : paths) {
      List<Path> parts = parts(path);
      if (path.toString().endsWith(".jsonl")) {
        threads.addAll(LabelledSentence.read(path));
      } else if (parts.isEmpty()) {
        threads.addAll(ReviewedXmi.read(path, allReviewed));
      }
      parts.forEach(part -> threads.addAll(readPart(part)));
    }
    if (threads.isEmpty()) {
      throw new InputException("%s holds no labelled thread.".formatted(paths.get(0)));
    }
    return threads;
  }

  /** The folders with a labels file: this one, or else those directly in it. */
  public static List<Path> parts(Path path) {
    if (Files.isRegularFile(path.resolve(LABELS))) {
      return List.of(path);
    }
    if (!Files.isDirectory(path)) {
      return List.of();
    }
    try (Stream<Path> children = Files.list(path)) {
      return children.filter(child -> Files.isRegularFile(child.resolve(LABELS))).sorted().toList();
    } catch (IOException e) {
      throw new InputException("Cannot list %s: %s".formatted(path, e.getMessage()), e);
    }
  }

  private static List<LabelledThread> readPart(Path folder) {
    Path file = folder.resolve(LABELS);
    List<Labels> labels = Labels.read(file);
    List<Parts> parts = Labels.readLines(file, Parts.class);
    return IntStream.range(0, labels.size())
        .mapToObj(
            i ->
                parts.get(i).parts() == null
                    ? LabelledThread.of(labels.get(i), load(folder, labels.get(i).thread()))
                    : withHistory(folder, labels.get(i)))
        .toList();
  }

  private static LabelledThread withHistory(Path folder, Labels labels) {
    MailThread thread = load(folder, labels.thread(), true);
    return LabelledThread.of(QuotedLabels.moved(labels, thread), thread);
  }

  static MailThread load(Path folder, String name) {
    return load(folder, name, false);
  }

  /** The file is one thread by definition, even where threading would not join its messages. */
  private static MailThread load(Path folder, String name, boolean recovery) {
    Path file = folder.resolve(THREADS).resolve(name + ".mbox");
    try (Archive archive =
        Archive.open(List.of(file), ReadOptions.defaults().withRecovery(recovery).withWorkers(1))) {
      List<MailThread> found =
          IntStream.range(0, archive.threadCount()).mapToObj(archive::load).toList();
      return new MailThread(
          found.get(0).id(),
          found.get(0).subject(),
          found.stream().flatMap(thread -> thread.messages().stream()).toList());
    }
  }
}
