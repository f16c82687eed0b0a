package org.threadqa.neural.encoder;

import ai.djl.ndarray.types.DataType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.threadqa.annotator.learning.Workspace;
import org.threadqa.annotator.model.Manifest;
import org.threadqa.annotator.model.ModelFolder;
import org.threadqa.annotator.model.ModelWriter;
import org.threadqa.neural.network.Weights;

/** The checkpoint of a fine-tuning: all that it needs to go on after a kill. */
final class Snapshot {
  private static final String WEIGHTS = "weights.safetensors";
  private static final String MOMENTS = "moments.safetensors";

  /**
   * What the manifest says.
   *
   * @param lessons a hash of the word pieces that are trained on
   */
  private record State(Recipe recipe, int lessons, int step) {}

  private final Path folder;
  private final Recipe recipe;
  private final int lessons;
  private final Weights weights;
  private final Weights moments;

  Snapshot(
      Path workFolder,
      Recipe recipe,
      List<? extends Lesson> lessons,
      Weights weights,
      Weights moments) {
    folder = workFolder.resolve(Workspace.CHECKPOINT);
    this.recipe = recipe;
    this.lessons =
        lessons.stream()
            .map(lesson -> Arrays.hashCode(lesson.excerpt().pieces()))
            .toList()
            .hashCode();
    this.weights = weights;
    this.moments = moments;
  }

  /** Loads the checkpoint, if there is one, and tells how many steps are done. */
  int restore() {
    if (!Files.exists(folder.resolve(Manifest.FILE))) {
      return 0;
    }
    ModelFolder saved = ModelFolder.open(folder);
    State state = saved.settings(State.class);
    if (!state.recipe.equals(recipe) || state.lessons != lessons) {
      throw Workspace.ofAnotherTraining(folder.getParent());
    }
    weights.decode(saved.bytes(WEIGHTS));
    moments.decode(saved.bytes(MOMENTS));
    return state.step;
  }

  void save(int step) {
    new ModelWriter("checkpoint", new State(recipe, lessons, step))
        .file(WEIGHTS, weights.encode(DataType.FLOAT32))
        .file(MOMENTS, moments.encode(DataType.FLOAT32))
        .writeTo(folder);
  }
}
