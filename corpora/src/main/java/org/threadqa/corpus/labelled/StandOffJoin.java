package org.threadqa.corpus.labelled;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.compress.compressors.xz.XZUtils;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.Archive;
import org.threadqa.corpus.MailMessage;

/** Joins stand-off labels to a copy of the mail, and writes folders in the mail-qa format. */
public final class StandOffJoin {
  private static final String EXTENSION = ".jsonl";
  private static final String SENTENCES = "sentences.jsonl";
  private static final String MISSING = "missing.txt";

  /**
   * Of one file of labels, how many lines were joined, and how many have no mail or different mail.
   */
  public record Part(String name, int joined, int missing) {}

  private final Map<String, List<StandOff>> parts = new TreeMap<>();
  private final List<StandOffSentence> sentences = new ArrayList<>();

  /** Reads a file of stand-off labels, or each such file in a folder. */
  public StandOffJoin(Path labels) {
    try (Stream<Path> files = Files.walk(labels, 1)) {
      files
          .filter(file -> nameOf(file).endsWith(EXTENSION))
          .forEach(
              file -> {
                String name = nameOf(file);
                if (name.equals(SENTENCES)) {
                  sentences.addAll(Labels.readLines(file, StandOffSentence.class));
                  return;
                }
                parts.put(
                    name.substring(0, name.length() - EXTENSION.length()),
                    Labels.readLines(file, StandOff.class));
              });
    } catch (IOException e) {
      throw new InputException("There is no readable file or folder %s.".formatted(labels), e);
    }
    if (parts.isEmpty() && sentences.isEmpty()) {
      throw new InputException("%s holds no .jsonl file of labels.".formatted(labels));
    }
  }

  private static String nameOf(Path file) {
    return XZUtils.getUncompressedFileName(String.valueOf(file.getFileName()));
  }

  /** Writes a folder for each file of labels. */
  public List<Part> write(Archive archive, Path out) throws IOException {
    Map<String, MailMessage> mail = find(archive);
    List<Part> written = new ArrayList<>();
    for (var part : parts.entrySet()) {
      Path folder = out.resolve(part.getKey());
      Path threads = Files.createDirectories(folder.resolve(LabelledCorpus.THREADS));
      List<String> lines = new ArrayList<>();
      List<String> missing = new ArrayList<>();
      for (StandOff thread : part.getValue()) {
        List<MailMessage> messages = thread.messagesIn(mail).orElse(List.of());
        Optional<Labels> labels = messages.isEmpty() ? Optional.empty() : thread.join(messages);
        if (labels.isEmpty()) {
          missing.add(thread.thread());
          continue;
        }
        MboxWriter.write(messages, threads.resolve(thread.thread() + ".mbox"));
        lines.add(
            Labels.JSON.writeValueAsString(
                labels.get().renamed(id -> mail.containsKey(id) ? mail.get(id).id() : id)));
      }
      Files.write(folder.resolve(LabelledCorpus.LABELS), lines);
      if (!missing.isEmpty()) {
        Files.write(folder.resolve(MISSING), missing);
      }
      written.add(new Part(part.getKey(), lines.size(), missing.size()));
    }
    if (!sentences.isEmpty()) {
      written.add(writeSentences(mail, Files.createDirectories(out).resolve(SENTENCES)));
    }
    return written;
  }

  private Part writeSentences(Map<String, MailMessage> mail, Path file) throws IOException {
    List<String> lines = new ArrayList<>();
    for (StandOffSentence sentence : sentences) {
      Optional<LabelledSentence> joined =
          Optional.ofNullable(mail.get(sentence.at().message())).flatMap(sentence::join);
      if (joined.isPresent()) {
        lines.add(Labels.JSON.writeValueAsString(joined.get()));
      }
    }
    Files.write(file, lines);
    return new Part(SENTENCES, lines.size(), sentences.size() - lines.size());
  }

  private Map<String, MailMessage> find(Archive archive) {
    Set<String> wanted = new HashSet<>();
    parts.values().forEach(part -> part.forEach(thread -> wanted.addAll(thread.needs())));
    sentences.forEach(sentence -> wanted.add(sentence.at().message()));
    Map<String, MailMessage> found = new HashMap<>();
    for (int i = 0; i < archive.threadCount(); i++) {
      for (MailMessage message : archive.load(i).messages()) {
        Stream.concat(Stream.of(message.id()), message.aliases().stream())
            .filter(wanted::contains)
            .forEach(id -> found.put(id, message));
      }
    }
    return found;
  }
}
