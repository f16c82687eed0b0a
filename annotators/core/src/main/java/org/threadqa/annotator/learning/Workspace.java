package org.threadqa.annotator.learning;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.model.Manifest;
import org.threadqa.cas.InputException;

/**
 * What a long training may use besides its data.
 *
 * @param checkpoints a folder in which to keep what it needs to resume; null to keep nothing
 * @param log takes lines that tell how it goes
 */
public record Workspace(@Nullable Path checkpoints, Consumer<String> log) {
  /** The name of the checkpoint within its folder. */
  public static final String CHECKPOINT = "checkpoint";

  public static final Workspace NONE = new Workspace(null, line -> {});

  /** Where the training of a model folder keeps its checkpoints until it ends. */
  public static Path beside(Path model) {
    Path folder = model.toAbsolutePath().normalize();
    return folder.resolveSibling(folder.getFileName() + ".training");
  }

  /** Removes the checkpoint of a finished training, and leaves any other file alone. */
  public static void clear(Path checkpoints) throws IOException {
    Path checkpoint = checkpoints.resolve(CHECKPOINT);
    if (Files.exists(checkpoint.resolve(Manifest.FILE))) {
      FileUtils.deleteDirectory(checkpoint.toFile());
      if (FileUtils.isEmptyDirectory(checkpoints.toFile())) {
        Files.delete(checkpoints);
      }
    }
  }

  /** The error for checkpoints that do not belong to this training. */
  public static InputException ofAnotherTraining(@Nullable Path checkpoints) {
    return new InputException(
        "%s holds an unfinished training with other settings or data. Repeat its command, or delete it."
            .formatted(checkpoints));
  }
}
