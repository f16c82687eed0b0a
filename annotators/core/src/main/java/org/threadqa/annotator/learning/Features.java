package org.threadqa.annotator.learning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.cleartk.ml.Feature;

/** Collects ClearTK features. A number is a measure; a string is one of many categories. */
public final class Features {
  private static final long[] BIN_STARTS = {0, 1, 2, 3, 4, 6, 9, 14, 22, 35};
  private static final String[] BIN_NAMES =
      Arrays.stream(BIN_STARTS).mapToObj(Long::toString).toArray(String[]::new);

  private final List<Feature> list = new ArrayList<>(96);

  /** Adds a category, such as the first word. */
  public Features add(String name, String value) {
    list.add(new Feature(name, value));
    return this;
  }

  /** Adds a measure, unless it is 0. */
  public Features add(String name, double value) {
    if (value != 0) {
      list.add(new Feature(name, value));
    }
    return this;
  }

  /** Adds a fact, if it holds. */
  public Features add(String name, boolean holds) {
    return add(name, holds ? 1 : 0);
  }

  /** Adds a category that counts less or more than once. */
  public Features add(String name, String value, double weight) {
    list.add(new Feature(name, new Weighted(value, weight)));
    return this;
  }

  /** A count as a category: exact up to 3, then in ever wider ranges. */
  public static String bin(long count) {
    int index = Arrays.binarySearch(BIN_STARTS, count);
    return BIN_NAMES[Math.max(0, index < 0 ? -index - 2 : index)];
  }

  public List<Feature> list() {
    return list;
  }

  /** The value of a category that does not count as 1. */
  public record Weighted(String category, double weight) {}

  /** The category of a feature; empty for a measure. */
  public static String category(Feature feature) {
    Object value = feature.getValue();
    if (value instanceof Weighted weighted) {
      return weighted.category();
    }
    return value instanceof Number ? "" : String.valueOf(value);
  }

  /** How much a feature counts. */
  public static double amount(Feature feature) {
    Object value = feature.getValue();
    if (value instanceof Weighted weighted) {
      return weighted.weight();
    }
    return value instanceof Number number ? number.doubleValue() : 1;
  }
}
