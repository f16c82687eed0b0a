package org.threadqa.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.Fate;
import org.threadqa.corpus.InputFiles;
import org.threadqa.pipeline.Failures;

/** The files under the inputs, each once and in order of their names. */
final class Listing {
  /** About what one task parses. */
  private static final long SPLIT_BYTES = 16 << 20;

  /** Opening a file takes about as long as parsing so many bytes. */
  private static final long OPEN_BYTES = 4 << 10;

  private final Storage storage;
  private final Map<String, SharedFile> files = new TreeMap<>();
  private final List<Fate> unread = new ArrayList<>();

  private Listing(Storage storage) {
    this.storage = storage;
  }

  static Listing of(List<String> inputs, Storage storage) throws IOException {
    Listing listing = new Listing(storage);
    List<java.nio.file.Path> local = new ArrayList<>();
    for (String input : inputs) {
      Path path = storage.locate(input);
      if (Storage.isLocal(path.toUri())) {
        local.add(java.nio.file.Path.of(Storage.hasScheme(input) ? path.toUri().getPath() : input));
      } else {
        listing.addRemote(input, storage.fileSystem(path), path);
      }
    }
    listing.addLocal(local);
    return listing;
  }

  /** What is there and cannot be read. */
  List<Fate> unread() {
    return unread;
  }

  Collection<SharedFile> files() {
    return files.values();
  }

  /** The files in batches of similar size, at least one. A file is never divided. */
  List<List<SharedFile>> splits(int cores) {
    long bytes = files.values().stream().mapToLong(Listing::cost).sum();
    return Batches.of(
        List.copyOf(files.values()), Listing::cost, Math.min(SPLIT_BYTES, bytes / cores));
  }

  /** It changes when a file is added, removed or changed. */
  String hash() {
    MessageDigest digest = DigestUtils.getSha256Digest();
    for (SharedFile file : files.values()) {
      digest.update(
          (file.name() + " " + file.size() + " " + file.modified() + "\n").getBytes(UTF_8));
    }
    return HexFormat.of().formatHex(digest.digest(), 0, Long.BYTES);
  }

  private static long cost(SharedFile file) {
    return file.size() + OPEN_BYTES;
  }

  /** The local run's own listing follows links, and names the files as that run does. */
  private void addLocal(List<java.nio.file.Path> inputs) {
    for (InputFiles.LocalFile file : InputFiles.list(inputs, unread::add)) {
      if (Files.exists(file.path()) && !Files.isRegularFile(file.path())) {
        throw new InputException(
            file.name() + " is a pipe or a device, which executors cannot read.");
      }
      long modified = file.path().toFile().lastModified();
      add(
          new SharedFile(
              storage,
              file.path().toUri(),
              file.name(),
              file.rootLength(),
              file.size(),
              modified,
              file.named()));
    }
  }

  private void addRemote(String input, FileSystem system, Path path) {
    try {
      FileStatus entry = system.getFileStatus(path);
      int rootLength = entry.getPath().toString().length() - entry.getPath().getName().length();
      visit(system, entry, rootLength, true);
    } catch (FileNotFoundException e) {
      throw InputFiles.missing(input);
    } catch (IOException e) {
      throw new InputException("Cannot read %s: %s".formatted(input, Failures.describe(e)), e);
    }
  }

  private void visit(FileSystem system, FileStatus entry, int rootLength, boolean named) {
    Path path = entry.getPath();
    if (!entry.isDirectory()) {
      add(
          new SharedFile(
              storage,
              path.toUri(),
              path.toString(),
              rootLength,
              entry.getLen(),
              entry.getModificationTime(),
              named));
      return;
    }
    try {
      List<FileStatus> children = List.of(system.listStatus(path));
      if (named
          || children.stream()
              .noneMatch(child -> child.getPath().getName().equals(InputFiles.OUTPUT_MARKER))) {
        children.forEach(child -> visit(system, child, rootLength, false));
      }
    } catch (IOException e) {
      unread.add(Fate.skipped(path.toString(), 0, e));
    }
  }

  private void add(SharedFile file) {
    files.merge(file.uri().toString(), file, (old, again) -> old.named() ? old : again);
  }
}
