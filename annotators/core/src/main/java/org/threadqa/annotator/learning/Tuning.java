package org.threadqa.annotator.learning;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * The choices that are left to the user in training.
 *
 * @param costs the values of LIBLINEAR's C to try; if empty, each trainer tries its own
 * @param epochs how often a network reads the data; if empty, its trainer decides
 */
public record Tuning(long seed, List<Double> costs, OptionalInt epochs, Workspace workspace) {
  private static final int FOLDS = 3;

  public Tuning(long seed, List<Double> costs) {
    this(seed, costs, OptionalInt.empty(), Workspace.NONE);
  }

  public Tuning in(Workspace other) {
    return new Tuning(seed, costs, epochs, other);
  }

  /** Measures a cost on held-out threads. */
  public interface Trial<E> {
    /** The loss on {@code heldOut} of a model trained on {@code training}; less is better. */
    double loss(double cost, List<E> training, List<E> heldOut);
  }

  /** The cost with the least loss in a cross-validation within the threads. */
  public <E> double bestCost(List<Double> defaults, List<E> threads, Trial<E> trial) {
    List<Double> tried = costs.isEmpty() ? defaults : costs;
    if (tried.size() == 1 || threads.size() < FOLDS) {
      return tried.get(tried.size() / 2);
    }
    List<Fold<E>> folds = Fold.split(threads, FOLDS, seed);
    double[] losses =
        tried.stream()
            .mapToDouble(
                cost ->
                    folds.stream()
                        .mapToDouble(fold -> trial.loss(cost, fold.training(), fold.heldOut()))
                        .sum())
            .toArray();
    return tried.get(
        IntStream.range(0, losses.length)
            .boxed()
            .min(Comparator.comparingDouble(i -> losses[i]))
            .orElseThrow());
  }
}
