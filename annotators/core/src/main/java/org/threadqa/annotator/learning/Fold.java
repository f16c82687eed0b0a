package org.threadqa.annotator.learning;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;

/** One round of a cross-validation. */
public record Fold<E>(List<E> training, List<E> heldOut) {
  /** Deals the items out at random, so that each is held out once. */
  public static <E> List<Fold<E>> split(List<E> items, int count, long seed) {
    List<E> shuffled = new ArrayList<>(items);
    Collections.shuffle(shuffled, new Random(seed));
    List<Fold<E>> folds = new ArrayList<>();
    for (int round = 0; round < count; round++) {
      Fold<E> fold = new Fold<>(new ArrayList<>(), new ArrayList<>());
      for (int i = 0; i < shuffled.size(); i++) {
        (i % count == round ? fold.heldOut : fold.training).add(shuffled.get(i));
      }
      folds.add(fold);
    }
    return folds;
  }

  /** Holds out one item in so many, at random, and none of fewer. */
  public static <E> Fold<E> holdOut(List<E> items, int oneIn, long seed) {
    return split(items, oneIn, seed).get(oneIn - 1);
  }

  /**
   * For each item, a model that was trained without it.
   *
   * @param whole stands in where the items are too few to hold any out
   */
  public static <E, M> List<M> unseen(
      List<E> items, int count, long seed, M whole, Function<List<E>, M> training) {
    List<M> models = new ArrayList<>(Collections.nCopies(items.size(), whole));
    if (items.size() >= 2 * count) {
      for (Fold<Integer> fold :
          split(IntStream.range(0, items.size()).boxed().toList(), count, seed)) {
        M model = training.apply(fold.training.stream().map(items::get).toList());
        fold.heldOut.forEach(item -> models.set(item, model));
      }
    }
    return models;
  }
}
