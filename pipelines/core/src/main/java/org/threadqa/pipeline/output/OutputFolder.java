package org.threadqa.pipeline.output;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.InputFiles;
import org.threadqa.pipeline.Failures;

/**
 * A run's folder, locked against other runs. Files grow under {@code .partial/} and get their final
 * names by an atomic move, so a file under its final name is always whole.
 */
public final class OutputFolder implements Closeable {
  public static final String RUN_JSON = "run.json";
  public static final String ERRORS = "errors.jsonl";
  public static final String INPUTS = "inputs.jsonl";
  public static final String THREADS = "threads.jsonl";
  public static final String TYPE_SYSTEM = "TypeSystem.xml";

  /** Marks the folder as ours. The readers pass over such a folder, and a run locks this file. */
  public static final String MARKER = InputFiles.OUTPUT_MARKER;

  public static final String PARTIAL = ".partial";

  /** All that a run can write. What marks a run as finished or resumable is deleted first. */
  public static final List<String> RESULTS =
      List.of(
          RUN_JSON,
          PARTIAL,
          ERRORS,
          INPUTS,
          XmiWriter.FOLDER,
          TYPE_SYSTEM,
          JsonCasWriter.FOLDER,
          THREADS,
          CsvWriter.FILE,
          ReportWriter.FOLDER);

  /** What a run writes only after its first checkpoint, and a person may have edited since. */
  public static final List<String> THREAD_RESULTS =
      List.of(XmiWriter.FOLDER, JsonCasWriter.FOLDER, THREADS, CsvWriter.FILE);

  private final Path root;
  private final FileChannel lock;
  private final Set<Path> madeFolders = ConcurrentHashMap.newKeySet();

  /** What opening has made, innermost first. It goes again if nothing is written. */
  private final List<Path> made;

  private OutputFolder(Path root, FileChannel lock, List<Path> made) {
    this.made = made;
    this.root = root;
    this.lock = lock;
  }

  /** Whether a run has opened this folder. */
  public static boolean isOutput(Path folder) {
    return Files.exists(folder.resolve(MARKER));
  }

  /** Whether the folder holds results. A folder that is not empty and not a run's is refused. */
  public static boolean holdsRun(Path root) throws IOException {
    if (isOutput(root)) {
      return RESULTS.stream().map(root::resolve).anyMatch(Files::exists);
    }
    if (Files.exists(root) && !(Files.isDirectory(root) && PathUtils.isEmptyDirectory(root))) {
      throw foreign(root.toString());
    }
    return false;
  }

  /** The refusal of a folder that holds other files. */
  public static InputException foreign(String folder) {
    return new InputException(
        folder + " exists and is not the output of a run. Choose a new or empty folder.");
  }

  /** The refusal of a folder that holds results. */
  public static InputException occupied(String folder) {
    return new InputException(
        folder + " holds an earlier run. Add --resume or --overwrite, or choose another folder.");
  }

  /** The refusal to resume where nothing tells how the results came about. */
  public static InputException unresumable(String folder) {
    return new InputException(
        "Cannot resume the run: %s has results, but neither %s nor a checkpoint. Choose another folder, or delete the results with --overwrite."
            .formatted(folder, RUN_JSON));
  }

  /** The refusal of an input that the run would delete. */
  public static InputException amongResults(String input, String folder) {
    return new InputException(
        "%s lies among the results in %s, which a run replaces. Move it, or choose another folder."
            .formatted(input, folder));
  }

  /** Locks a folder that is new, empty or a run's. */
  public static OutputFolder open(Path root) throws IOException {
    holdsRun(root);
    List<Path> made =
        Stream.iterate(
                root.resolve(MARKER),
                path -> path != null && Files.notExists(path),
                Path::getParent)
            .toList();
    FileChannel lock;
    try {
      Files.createDirectories(root);
      lock =
          FileChannel.open(
              root.resolve(MARKER), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    } catch (FileSystemException e) {
      throw new InputException("Cannot write to %s: %s".formatted(root, Failures.describe(e)), e);
    }
    // A run that wrote nothing takes the marker with it.
    if (!acquire(lock) || !isOutput(root)) {
      lock.close();
      throw new InputException("Another run is writing to " + root + ".");
    }
    return new OutputFolder(root, lock, made);
  }

  private static boolean acquire(FileChannel lock) throws IOException {
    try {
      return lock.tryLock() != null;
    } catch (OverlappingFileLockException heldInThisProcess) {
      return false;
    }
  }

  public Path resolve(String name) {
    return root.resolve(name);
  }

  /** Where a file lies while it is unfinished. */
  public Path partial(String name) throws IOException {
    return withParent(root.resolve(PARTIAL).resolve(name));
  }

  /** Writes a whole file. Safe from several Java threads. */
  public void write(String name, byte[] content) throws IOException {
    replace(root.resolve(name), content);
  }

  /** Writes a whole file that only an unfinished run needs. */
  public void writePartial(String name, byte[] content) throws IOException {
    replace(partial(name), content);
  }

  /** Gives a finished file its final name, unless an interrupted run has done so already. */
  public void publish(String name) throws IOException {
    Path unfinished = partial(name);
    if (Files.exists(unfinished)) {
      Files.move(unfinished, withParent(root.resolve(name)), StandardCopyOption.ATOMIC_MOVE);
    }
  }

  /** Refuses files that {@link #clear} would delete, by whatever path they are reached. */
  public void requireApart(List<Path> inputs) throws IOException {
    Path real = root.toRealPath();
    List<Path> results = RESULTS.stream().map(real::resolve).filter(Files::exists).toList();
    if (results.isEmpty()) {
      return;
    }
    for (InputFiles.LocalFile file : InputFiles.list(inputs, unread -> {})) {
      if (Files.isRegularFile(file.path())
          && results.stream().anyMatch(file.path().toRealPath()::startsWith)) {
        throw amongResults(file.name(), root.toString());
      }
    }
  }

  /** Deletes an earlier run's results, and leaves any other file. */
  public void clear() throws IOException {
    for (String name : RESULTS) {
      delete(name);
    }
  }

  public void deletePartial() throws IOException {
    delete(PARTIAL);
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      if (!holdsRun(root)) {
        // File.delete leaves a folder that is not empty.
        made.forEach(path -> path.toFile().delete());
      }
    }
  }

  private void replace(Path target, byte[] content) throws IOException {
    Path unfinished = partial(Thread.currentThread().getId() + ".tmp");
    Files.write(unfinished, content);
    Files.move(unfinished, withParent(target), StandardCopyOption.ATOMIC_MOVE);
  }

  private void delete(String name) throws IOException {
    madeFolders.clear();
    Path path = root.resolve(name);
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      PathUtils.deleteDirectory(path);
    } else {
      Files.deleteIfExists(path);
    }
  }

  private Path withParent(Path file) throws IOException {
    Path parent = requireNonNull(file.getParent());
    if (!madeFolders.contains(parent)) {
      Files.createDirectories(parent);
      madeFolders.add(parent);
    }
    return file;
  }
}
