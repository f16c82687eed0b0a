package org.threadqa.neural.answers;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import org.threadqa.annotator.answers.ranker.Example;
import org.threadqa.neural.encoder.Excerpt;
import org.threadqa.neural.encoder.Lesson;
import org.threadqa.neural.encoder.Logits;
import org.threadqa.neural.encoder.Tensor;

/**
 * A reading with its labels.
 *
 * @param truths one for each of its questions
 */
record LinkLesson(Reading reading, Excerpt excerpt, List<Example.Truth> truths) implements Lesson {
  private static final double ALONE_WEIGHT = 0.5;

  private static final double PASSAGE_WEIGHT = 0.2;

  /** Borderline questions are labelled with less care, and no score counts them. */
  private static final double BORDERLINE_WEIGHT = 0.5;

  @Override
  public double loss(Tensor scores, Tensor gradient) {
    double loss = 0;
    for (int question = 0; question < truths.size(); question++) {
      double weight = truths.get(question).borderline() ? BORDERLINE_WEIGHT : 1;
      loss += loss(scores, gradient, question, 0, weight);
      loss += loss(scores, gradient, question, Reading.BY_TEXT, weight);
    }
    return loss;
  }

  /** The loss of one set of scores, which starts at a column. */
  private double loss(Tensor scores, Tensor gradient, int question, int set, double weight) {
    Example.Truth truth = truths.get(question);
    boolean[] right = rows(question, truth.answers());
    double loss = softmax(scores, gradient, question, set + Reading.AMONG, right, weight);
    loss += logistic(scores, gradient, question, set + Reading.ALONE, right, weight * ALONE_WEIGHT);
    if (truth.open() || !truth.passages().isEmpty()) {
      loss +=
          logistic(
              scores,
              gradient,
              question,
              set + Reading.PASSAGE,
              rows(question, truth.passages()),
              weight * PASSAGE_WEIGHT);
    }
    return loss;
  }

  /** For each of a question's rows, whether it is right, if these options are. */
  boolean[] rows(int question, Set<Integer> options) {
    List<Integer> finalists = reading.contests().get(question).shortlist().finalists();
    boolean[] right = new boolean[1 + finalists.size()];
    right[0] = truths.get(question).open();
    for (int finalist = 0; finalist < finalists.size(); finalist++) {
      right[1 + finalist] = options.contains(finalists.get(finalist));
    }
    return right;
  }

  /** The negative logarithm of the right rows' share, if the excerpt holds any. */
  private double softmax(
      Tensor scores, Tensor gradient, int question, int score, boolean[] right, double weight) {
    double[] logits = reading.logits(scores, question, score);
    OptionalDouble wanted =
        IntStream.range(0, right.length)
            .filter(row -> right[row])
            .mapToDouble(row -> logits[row])
            .reduce(Logits::logSum);
    if (wanted.isEmpty()) {
      return 0;
    }
    double all = Arrays.stream(logits).reduce(Logits::logSum).orElseThrow();
    for (int row = 0; row < right.length; row++) {
      double target = right[row] ? Math.exp(logits[row] - wanted.getAsDouble()) : 0;
      gradient.set(
          reading.openRow(question) + row, score, weight * (Math.exp(logits[row] - all) - target));
    }
    return weight * (all - wanted.getAsDouble());
  }

  private double logistic(
      Tensor scores, Tensor gradient, int question, int score, boolean[] right, double weight) {
    double[] logits = reading.logits(scores, question, score);
    double loss = 0;
    for (int row = 0; row < right.length; row++) {
      loss += weight * Logits.loss(logits[row], right[row]);
      gradient.set(
          reading.openRow(question) + row, score, weight * Logits.slope(logits[row], right[row]));
    }
    return loss;
  }
}
