package org.threadqa.neural.encoder;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cleartk.ml.Feature;
import org.threadqa.annotator.learning.Features;
import org.threadqa.annotator.learning.LinearModel;
import org.threadqa.annotator.model.ModelFolder;
import org.threadqa.annotator.model.ModelWriter;

/** Gives each feature that training has seen a column of the network's input. */
public final class FeatureColumns {
  private static final String FILE = "features.txt";

  /** A few margins are huge, and would drown the rest. */
  private static final float LARGEST = 10;

  private final Map<String, Integer> columns = new LinkedHashMap<>();

  private FeatureColumns(List<String> keys) {
    keys.forEach(key -> columns.put(key, columns.size()));
  }

  public static FeatureColumns of(Stream<Feature> features) {
    List<String> keys = features.map(FeatureColumns::key).distinct().sorted().toList();
    // A matrix needs a column, even where there was nothing to learn from.
    return new FeatureColumns(keys.isEmpty() ? List.of("(none)") : keys);
  }

  public static FeatureColumns read(ModelFolder folder) {
    return new FeatureColumns(folder.lines(FILE));
  }

  public ModelWriter addTo(ModelWriter writer) {
    return writer.lines(FILE, List.copyOf(columns.keySet()));
  }

  public int count() {
    return columns.size();
  }

  public float[] vector(List<Feature> features) {
    float[] vector = new float[columns.size()];
    for (Feature feature : features) {
      Integer column = columns.get(key(feature));
      if (column != null) {
        vector[column] =
            (float)
                Math.max(-LARGEST, Math.min(LARGEST, vector[column] + Features.amount(feature)));
      }
    }
    return vector;
  }

  /** What the features of each name add to a linear model's margin, as measures. */
  public static List<Feature> gains(LinearModel model, List<Feature> features) {
    Map<String, Double> gains = new LinkedHashMap<>();
    features.forEach(feature -> gains.merge(feature.getName(), model.gain(feature), Double::sum));
    Features measures = new Features();
    gains.forEach((name, gain) -> measures.add("gain " + name, gain));
    return measures.list();
  }

  private static String key(Feature feature) {
    return feature.getName() + "\t" + Features.category(feature);
  }
}
