package org.threadqa.annotator.answers.ranker;

import java.util.List;
import java.util.stream.Stream;
import org.cleartk.ml.Instance;
import org.threadqa.annotator.learning.Fold;
import org.threadqa.annotator.learning.LinearProblem;
import org.threadqa.annotator.learning.Tuning;
import org.threadqa.cas.InputException;

/**
 * A trained {@link Screen}, and for each thread one that has not seen it. A second pass must learn
 * from the latter, or it would trust the screen too much.
 *
 * @param unseen in the order of the threads
 */
public record ScreenTraining(Screen screen, double cost, List<Screen> unseen) {
  private static final double COST = 0.035;
  private static final List<Double> COST_FACTORS = List.of(0.6, 1.0, 1.7);
  private static final int FOLDS = 4;

  /** C is stated for this many questions and raised for fewer, which would else teach nothing. */
  private static final double PLENTY = 1000;

  /** Learns from the examples of each thread. */
  public static ScreenTraining of(List<List<Example>> threads, Tuning tuning) {
    List<Example.Truth> truths =
        examples(threads).flatMap(example -> example.truths().stream()).toList();
    if (truths.stream().allMatch(truth -> truth.answers().isEmpty())) {
      throw new InputException("The labelled threads hold no answer to learn from.");
    }
    double usual = COST * Math.max(1, PLENTY / truths.size());
    double cost =
        tuning.bestCost(
            COST_FACTORS.stream().map(factor -> factor * usual).toList(),
            threads,
            (tried, training, heldOut) ->
                LinearProblem.of(answering(training)).fitLogistic(tried).loss(answering(heldOut)));
    Screen screen = fit(threads, cost);
    return new ScreenTraining(
        screen,
        cost,
        Fold.unseen(threads, FOLDS, tuning.seed(), screen, training -> fit(training, cost)));
  }

  private static Screen fit(List<List<Example>> threads, double cost) {
    List<Instance<Boolean>> open =
        examples(threads).flatMap(example -> example.stayingOpen().stream()).toList();
    // There is one row for each question, not one for each candidate, so it takes a higher C.
    return new Screen(
        LinearProblem.of(answering(threads)).fitLogistic(cost).pruned(),
        LinearProblem.of(open).fitLogistic(2 * cost));
  }

  private static List<Instance<Boolean>> answering(List<List<Example>> threads) {
    return examples(threads).flatMap(example -> example.answering().stream()).toList();
  }

  private static Stream<Example> examples(List<List<Example>> threads) {
    return threads.stream().flatMap(List::stream);
  }
}
