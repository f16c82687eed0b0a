package org.threadqa.neural.encoder;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.threadqa.annotator.learning.Workspace;
import org.threadqa.neural.network.AdamW;
import org.threadqa.neural.network.Seeds;
import org.threadqa.neural.network.Weights;

/**
 * Trains the network. All chance comes from the seed and the step, so the weights depend neither on
 * the number of cores nor on whether the training was resumed.
 */
public final class FineTuning implements AutoCloseable {
  /** A step's lessons are dealt to this many lanes, which run side by side. */
  private static final int LANES = 2;

  private static final int STEPS_PER_CHECKPOINT = 100;
  private static final double WARM_UP = 0.06;
  private static final double WEIGHT_DECAY = 0.01;

  private final Recipe recipe;
  private final List<? extends Lesson> lessons;
  private final Weights weights = new Weights();
  private final NDManager constants = weights.scratch();
  private final AdamW optimizer;
  private final Dropout dropout;
  private final int stepsPerEpoch;

  FineTuning(Recipe recipe, List<? extends Lesson> lessons) {
    this.recipe = recipe;
    this.lessons = lessons;

    Random random = Seeds.random(recipe.seed(), 0);
    SpanNetwork.initialWeights(recipe.features(), recipe.scores(), random)
        .forEach((name, tensor) -> weights.add(name, tensor.values(), tensor.shape()));
    optimizer = new AdamW(weights, WEIGHT_DECAY);
    dropout = new Dropout(constants, recipe.dropout(), random);
    stepsPerEpoch = (lessons.size() + recipe.batch() - 1) / recipe.batch();
  }

  /**
   * Trains, from a checkpoint if there is one, and gives the content of {@link Int8Network#FILE}.
   */
  public static byte[] train(Recipe recipe, List<? extends Lesson> lessons, Workspace workspace) {
    try (FineTuning training = new FineTuning(recipe, lessons)) {
      training.run(workspace, STEPS_PER_CHECKPOINT);
      return Int8Network.encode(training.weights());
    }
  }

  void run(Workspace workspace, int stepsPerCheckpoint) {
    Path folder = workspace.checkpoints();
    Snapshot snapshot =
        folder == null ? null : new Snapshot(folder, recipe, lessons, weights, optimizer.moments());
    int steps = recipe.epochs() * stepsPerEpoch;
    int first = snapshot == null ? 0 : snapshot.restore();
    long pieces = lessons.stream().mapToLong(FineTuning::length).sum();
    workspace
        .log()
        .accept(
            "Fine-tuning on %d excerpts of %d word pieces in all, from step %d of %d."
                .formatted(lessons.size(), pieces, first, steps));
    double loss = 0;
    for (int step = first + 1; step <= steps; step++) {
      loss += step(step, Math.min(step / Math.ceil(WARM_UP * steps), 1 - (step - 1.0) / steps));
      if (step % stepsPerCheckpoint == 0) {
        if (snapshot != null) {
          snapshot.save(step);
        }
        workspace
            .log()
            .accept(
                String.format(
                    Locale.ROOT,
                    "Step %d of %d: loss %.4f",
                    step,
                    steps,
                    loss / stepsPerCheckpoint));
        loss = 0;
      }
    }
  }

  /** Learns from one batch at a share of the peak rates, and gives its mean loss. */
  private double step(int step, double pace) {
    List<Lesson> batch = batch(step);
    List<List<Lesson>> lanes = deal(batch);
    List<Backpropagation> passes =
        IntStream.range(0, lanes.size())
            .parallel()
            .mapToObj(
                lane -> pass(lanes.get(lane), Seeds.random(recipe.seed(), step * LANES + lane)))
            .toList();
    try {
      double loss = passes.stream().mapToDouble(Backpropagation::loss).sum() / batch.size();
      if (!Double.isFinite(loss)) {
        throw new IllegalStateException("The training diverged.");
      }
      optimizer.update(
          step,
          name ->
              pace * (SpanNetwork.isPretrained(name) ? recipe.encoderRate() : recipe.headRate()),
          weight ->
              passes.stream()
                  .map(pass -> pass.gradient(weight))
                  .reduce(NDArray::addi)
                  .orElseThrow());
      return loss;
    } finally {
      passes.forEach(Backpropagation::close);
    }
  }

  private List<Lesson> batch(int step) {
    List<Lesson> order = new ArrayList<>(lessons);
    Collections.shuffle(order, Seeds.random(recipe.seed(), -1 - (step - 1) / stepsPerEpoch));
    int begin = (step - 1) % stepsPerEpoch * recipe.batch();
    return order.subList(begin, Math.min(order.size(), begin + recipe.batch()));
  }

  /** Gives each lesson, the longest first, to the lane with the least to do. */
  private static List<List<Lesson>> deal(List<Lesson> batch) {
    List<List<Lesson>> lanes =
        Stream.<List<Lesson>>generate(ArrayList::new).limit(Math.min(LANES, batch.size())).toList();
    Comparator<List<Lesson>> byLoad =
        Comparator.comparingLong(lane -> lane.stream().mapToLong(FineTuning::length).sum());
    batch.stream()
        .sorted(Comparator.comparingLong(FineTuning::length).reversed())
        .forEach(lesson -> Collections.min(lanes, byLoad).add(lesson));
    return lanes;
  }

  private Backpropagation pass(List<Lesson> lane, Random random) {
    Backpropagation pass = new Backpropagation(weights);
    for (Lesson lesson : lane) {
      pass.add(
          lesson,
          lesson.excerpt().masked(recipe.masking(), random),
          value -> dropout.apply(value, random));
    }
    return pass;
  }

  private static long length(Lesson lesson) {
    return lesson.excerpt().pieces().length;
  }

  Map<String, Tensor> weights() {
    Map<String, Tensor> values = new TreeMap<>();
    weights
        .tensors()
        .forEach(
            weight ->
                values.put(
                    weight.getName(),
                    new Tensor(weight.toFloatArray(), weight.getShape().getShape())));
    return values;
  }

  @Override
  public void close() {
    optimizer.close();
    weights.close();
  }
}
