package org.threadqa.annotator.learning;

import it.unimi.dsi.fastutil.Hash;
import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.cleartk.ml.Classifier;
import org.cleartk.ml.Feature;
import org.cleartk.ml.Instance;
import org.threadqa.annotator.model.ModelFolder;

/**
 * Weights of features, as a ClearTK classifier. It is stored as lines of name, category and weight,
 * since ClearTK's own model files hold serialised objects, which are unsafe to load.
 */
public final class LinearModel implements Classifier<Boolean> {
  static final String BIAS = "(bias)";
  private static final double NEGLIGIBLE = 0.01;
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  /** By {@link #key}. Comparing strings would cost several cache misses for each feature. */
  private final Long2DoubleOpenHashMap weights =
      new Long2DoubleOpenHashMap(16, Hash.FAST_LOAD_FACTOR);

  private final List<Weight> entries = new ArrayList<>();

  private record Weight(String name, String category, double value) {}

  LinearModel() {}

  /** The model whose margin is one measure. */
  public static LinearModel identity(String measure) {
    LinearModel model = new LinearModel();
    model.put(measure, "", 1);
    return model;
  }

  /** Loads a file that holds {@link #lines}. */
  public static LinearModel read(ModelFolder folder, String file) {
    LinearModel model = new LinearModel();
    for (String line : folder.lines(file)) {
      int first = line.indexOf('\t');
      int last = line.lastIndexOf('\t');
      try {
        model.put(
            line.substring(0, first),
            line.substring(first + 1, last),
            Double.parseDouble(line.substring(last + 1)));
      } catch (IndexOutOfBoundsException | NumberFormatException e) {
        throw folder.damaged(file + " has a line that is no weight", e);
      }
    }
    return model;
  }

  /**
   * Weights are rounded here, so that a model gives the same results before and after it is stored.
   */
  void put(String name, String category, double weight) {
    double rounded = Math.round(weight * 10_000) / 10_000.0;
    if (rounded != 0) {
      weights.put(key(name, category), rounded);
      entries.add(new Weight(name, category, rounded));
    }
  }

  /** Drops the weights too small to matter, which are most of those of words, to load faster. */
  public LinearModel pruned() {
    LinearModel pruned = new LinearModel();
    entries.stream()
        .filter(weight -> Math.abs(weight.value) >= NEGLIGIBLE)
        .forEach(weight -> pruned.put(weight.name, weight.category, weight.value));
    return pruned;
  }

  public List<String> lines() {
    return entries.stream()
        .map(weight -> weight.name + "\t" + weight.category + "\t" + weight.value)
        .sorted()
        .toList();
  }

  /** What one feature adds to the margin. */
  public double gain(Feature feature) {
    return weights.get(key(feature.getName(), Features.category(feature)))
        * Features.amount(feature);
  }

  /** The weighted sum of the features, with the bias. */
  public double margin(List<Feature> features) {
    return weights.get(key(BIAS, "")) + gain(features);
  }

  /** What some features add to the margin. */
  public double gain(List<Feature> features) {
    double sum = 0;
    for (Feature feature : features) {
      sum += gain(feature);
    }
    return sum;
  }

  /** The chance of the outcome true, for a model that logistic regression trained. */
  public double probability(List<Feature> features) {
    return 1 / (1 + Math.exp(-margin(features)));
  }

  /** The summed logistic loss on labelled instances. */
  public double loss(List<Instance<Boolean>> instances) {
    return instances.stream()
        .mapToDouble(
            instance ->
                Math.log1p(
                    Math.exp((instance.getOutcome() ? -1 : 1) * margin(instance.getFeatures()))))
        .sum();
  }

  @Override
  public Boolean classify(List<Feature> features) {
    return margin(features) > 0;
  }

  @Override
  public Map<Boolean, Double> score(List<Feature> features) {
    double chance = probability(features);
    return Map.of(true, chance, false, 1 - chance);
  }

  /** A hash of 64 bits, so that in practice no two features share one. */
  private static long key(String name, String category) {
    long hash = name.hashCode() * GOLDEN_RATIO;
    for (int i = 0; i < category.length(); i++) {
      hash = (Long.rotateLeft(hash, 5) ^ category.charAt(i)) * GOLDEN_RATIO;
    }
    return hash;
  }
}
