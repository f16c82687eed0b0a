package org.threadqa.corpus;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.format.InputFile;

/** Lists the files under the inputs, each once however many paths lead to it. */
public final class InputFiles extends SimpleFileVisitor<Path> {
  /** A file of this machine. */
  public record LocalFile(Path path, int rootLength, long size, boolean named)
      implements InputFile {
    @Override
    public String name() {
      return path.toString();
    }

    @Override
    public InputStream open() throws IOException {
      return Files.newInputStream(path);
    }

    /** A pipe has no size, and can be read only once. */
    @Override
    public @Nullable Path onDisk() {
      return size > 0 ? path : null;
    }
  }

  /** Marks a folder of results, which may lie inside the input. */
  public static final String OUTPUT_MARKER = ".threadqa-output";

  private static final Comparator<LocalFile> BY_PATH = Comparator.comparing(LocalFile::path);

  private final Map<Object, LocalFile> files = new HashMap<>();
  private final Set<Path> inputs;
  private final Consumer<Fate> unread;
  private int rootLength;

  private InputFiles(Set<Path> inputs, Consumer<Fate> unread) {
    this.inputs = inputs;
    this.unread = unread;
  }

  /**
   * The files in order of their paths.
   *
   * @param unread hears of what is there and cannot be read
   * @throws InputException if an input does not exist
   */
  public static List<LocalFile> list(List<Path> inputs, Consumer<Fate> unread) {
    for (Path input : inputs) {
      if (Files.notExists(input)) {
        throw missing(input.toString());
      }
    }
    InputFiles visitor = new InputFiles(new TreeSet<>(inputs), unread);
    for (Path input : visitor.inputs) {
      visitor.rootLength = rootLength(input);
      try {
        Files.walkFileTree(input, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
      } catch (IOException e) {
        unread.accept(Fate.skipped(input.toString(), 0, e));
      }
    }
    return visitor.files.values().stream().sorted(BY_PATH).toList();
  }

  /** A path that leaves the working folder tells how this machine is laid out. */
  private static int rootLength(Path input) {
    Path parent = input.getParent();
    if (parent == null || !(input.isAbsolute() || input.normalize().startsWith(".."))) {
      return 0;
    }
    return input.toString().length() - input.getFileName().toString().length();
  }

  public static InputException missing(String input) {
    return new InputException(input + ": No such file or folder.");
  }

  @Override
  public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
    boolean isOutput = !inputs.contains(folder) && Files.exists(folder.resolve(OUTPUT_MARKER));
    return isOutput ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFile(Path path, BasicFileAttributes attributes) {
    boolean named = inputs.contains(path);
    if (!named && attributes.isOther()) {
      // A pipe may never end.
      unread.accept(
          Fate.passedOver(
              path.toString(), "It is a pipe or a device, which is read only when named."));
    } else {
      files.merge(
          Objects.requireNonNullElse(attributes.fileKey(), path),
          new LocalFile(path, rootLength, attributes.size(), named),
          this::firstOfTwoPaths);
    }
    return FileVisitResult.CONTINUE;
  }

  private LocalFile firstOfTwoPaths(LocalFile a, LocalFile b) {
    if (a.path.equals(b.path)) {
      return a;
    }
    boolean inOrder = BY_PATH.compare(a, b) < 0;
    unread.accept(
        Fate.passedOver((inOrder ? b : a).name(), "It is a file that is read under another path."));
    return inOrder ? a : b;
  }

  @Override
  public FileVisitResult visitFileFailed(Path path, IOException cause) {
    if (!(cause instanceof FileSystemLoopException)) {
      unread.accept(Fate.skipped(path.toString(), 0, cause));
    }
    return FileVisitResult.CONTINUE;
  }
}
