package org.threadqa.spark;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.InputException;
import org.threadqa.pipeline.output.OutputFolder;
import org.threadqa.pipeline.run.Runner;

/**
 * The output folder, on a file system that all machines see. A file gets its name by a rename once
 * it is whole, and the first attempt to finish it wins.
 */
record SharedFolder(Storage storage, Path root) implements Serializable {
  /** As {@link OutputFolder#holdsRun}. */
  boolean holdsRun(String label) throws IOException {
    FileSystem files = files();
    if (!files.exists(root)) {
      return false;
    }
    List<String> names =
        Stream.of(files.listStatus(root)).map(file -> file.getPath().getName()).toList();
    if (!names.isEmpty() && !names.contains(OutputFolder.MARKER)) {
      throw OutputFolder.foreign(label);
    }
    return !Collections.disjoint(names, OutputFolder.RESULTS);
  }

  /** Locks a local folder against other runs. Other file systems have no locks. */
  @Nullable OutputFolder lock() throws IOException {
    return Storage.isLocal(root.toUri())
        ? OutputFolder.open(java.nio.file.Path.of(root.toUri()))
        : null;
  }

  /** Refuses files that {@link #clear} would delete. */
  void requireApart(Collection<SharedFile> inputs, String label) {
    List<String> results = OutputFolder.RESULTS.stream().map(name -> resolve(name) + "/").toList();
    for (SharedFile file : inputs) {
      if (results.stream().anyMatch((new Path(file.uri()) + "/")::startsWith)) {
        throw OutputFolder.amongResults(file.name(), label);
      }
    }
  }

  boolean hasThreadResults() throws IOException {
    for (String name : OutputFolder.THREAD_RESULTS) {
      if (has(name)) {
        return true;
      }
    }
    return false;
  }

  /** Marks the folder as a run's, and deletes an earlier run's results. */
  void clear() throws IOException {
    // Closing the marker would give up its lock.
    if (!has(OutputFolder.MARKER)) {
      files().create(resolve(OutputFolder.MARKER)).close();
    }
    for (String name : OutputFolder.RESULTS) {
      delete(name);
    }
  }

  /** Otherwise each executor would write to a folder of that name on its own disk. */
  void requireVisible() throws IOException {
    if (!has(OutputFolder.MARKER)) {
      throw new InputException(
          "An executor cannot see %s. Give --out a folder that all machines share."
              .formatted(root));
    }
  }

  boolean has(String name) throws IOException {
    return files().exists(resolve(name));
  }

  void delete(String name) throws IOException {
    files().delete(resolve(name), true);
  }

  <T> T read(String name, Class<T> type) throws IOException {
    try (InputStream in = files().open(resolve(name))) {
      return Runner.parse(resolve(name).toString(), in.readAllBytes(), type);
    }
  }

  void copyOut(String name, OutputStream target) throws IOException {
    try (InputStream in = files().open(resolve(name))) {
      in.transferTo(target);
    }
  }

  void write(String name, byte[] content) throws IOException {
    FileSystem files = files();
    publish(
        files,
        resolve(name),
        unfinished -> {
          try (OutputStream out = files.create(unfinished)) {
            out.write(content);
          }
        });
  }

  /** Moves the files under a local folder to the same places under a folder of the output. */
  void moveIn(java.nio.file.Path local, String folder) throws IOException {
    FileSystem files = files();
    try (Stream<java.nio.file.Path> walk = Files.walk(local)) {
      for (java.nio.file.Path file : walk.filter(Files::isRegularFile).toList()) {
        String name = FilenameUtils.separatorsToUnix(local.relativize(file).toString());
        publish(
            files,
            resolve(folder + "/" + name),
            unfinished -> files.moveFromLocalFile(new Path(file.toUri()), unfinished));
      }
    }
  }

  private void publish(FileSystem files, Path target, IOConsumer<Path> writer) throws IOException {
    if (files.exists(target)) {
      return;
    }
    Path unfinished = resolve(OutputFolder.PARTIAL + "/" + UUID.randomUUID() + ".tmp");
    writer.accept(unfinished);
    files.mkdirs(target.getParent());
    if (!files.rename(unfinished, target) && !files.exists(target)) {
      throw new IOException("Cannot rename %s to %s".formatted(unfinished, target));
    }
  }

  private Path resolve(String name) {
    return new Path(root, name);
  }

  private FileSystem files() throws IOException {
    return storage.fileSystem(root);
  }
}
