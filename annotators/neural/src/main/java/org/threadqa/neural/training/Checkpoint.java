package org.threadqa.neural.training;

import static java.nio.charset.StandardCharsets.UTF_8;

import ai.djl.ndarray.types.DataType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.threadqa.annotator.learning.Workspace;
import org.threadqa.annotator.model.Manifest;
import org.threadqa.annotator.model.ModelFolder;
import org.threadqa.annotator.model.ModelWriter;
import org.threadqa.annotator.model.Sha256;
import org.threadqa.neural.network.Weights;
import org.threadqa.neural.summaries.Settings;

/** How far a training has come: all that it needs to go on after a kill as if there were none. */
final class Checkpoint {
  static final String LOG_HEADER = "epoch\ttrain\tdev";

  private static final String WEIGHTS = "weights.safetensors";
  private static final String MOMENTS = "moments.safetensors";
  private static final String BEST = "best.safetensors";

  /** The losses per word after an epoch, which counts from 1. */
  record Epoch(int number, double train, double dev) {
    String line() {
      return String.format(Locale.ROOT, "%d\t%.4f\t%.4f", number, train, dev);
    }
  }

  private record State(
      String method, Settings settings, int step, double epochLoss, List<Epoch> epochs) {}

  private final Job job;
  private final Path folder;
  private final List<Epoch> epochs = new ArrayList<>();
  private int step;
  private double epochLoss;
  private byte[] best = new byte[0];

  /** Opens the job's checkpoint, if it has one, and refuses that of another job. */
  Checkpoint(Job job) {
    this.job = job;
    folder = job.workFolder().resolve(Workspace.CHECKPOINT);
    if (!Files.exists(folder.resolve(Manifest.FILE))) {
      return;
    }
    ModelFolder saved = ModelFolder.open(folder);
    State state = saved.settings(State.class);
    if (!state.method.equals(job.architecture().method())
        || !state.settings.equals(job.settings())
        || !saved.manifest().data().equals(job.data())) {
      throw Workspace.ofAnotherTraining(job.workFolder());
    }
    step = state.step;
    epochLoss = state.epochLoss;
    epochs.addAll(state.epochs);
    best = saved.bytes(BEST);
  }

  /** Names the cached encoder states by all that they depend on. */
  Path statesFile() {
    String key = job.data() + " " + job.settings().sourceWords();
    return job.workFolder().resolve("states-" + Sha256.of(key.getBytes(UTF_8)));
  }

  void restore(Weights weights, Weights moments) {
    ModelFolder saved = ModelFolder.open(folder);
    weights.decode(saved.bytes(WEIGHTS));
    moments.decode(saved.bytes(MOMENTS));
  }

  void save(Weights weights, Weights moments) {
    State state = new State(job.architecture().method(), job.settings(), step, epochLoss, epochs);
    new ModelWriter("checkpoint", state)
        .data(job.data())
        .file(WEIGHTS, weights.encode(DataType.FLOAT32))
        .file(MOMENTS, moments.encode(DataType.FLOAT32))
        .file(BEST, best)
        .writeTo(folder);
  }

  /** The number of batches trained on. */
  int step() {
    return step;
  }

  List<Epoch> epochs() {
    return epochs;
  }

  void endStep(double loss) {
    step++;
    epochLoss += loss;
  }

  Epoch endEpoch(int batches, double devLoss, Weights weights) {
    Epoch epoch = new Epoch(epochs.size() + 1, epochLoss / batches, devLoss);
    epochs.add(epoch);
    epochLoss = 0;
    if (bestEpoch().equals(epoch)) {
      best = weights.encode(DataType.FLOAT32);
    }
    return epoch;
  }

  Epoch bestEpoch() {
    return Collections.min(epochs, Comparator.comparingDouble(Epoch::dev));
  }

  byte[] bestWeights() {
    return best;
  }

  /** Whether all epochs are done, or too many have passed since the best. */
  boolean finished() {
    return epochs.size() >= job.settings().epochs()
        || (!epochs.isEmpty() && epochs.size() - bestEpoch().number() >= job.settings().patience());
  }
}
