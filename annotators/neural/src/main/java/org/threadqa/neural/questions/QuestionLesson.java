package org.threadqa.neural.questions;

import java.util.List;
import org.threadqa.neural.encoder.Excerpt;
import org.threadqa.neural.encoder.Lesson;
import org.threadqa.neural.encoder.Logits;
import org.threadqa.neural.encoder.Tensor;

/**
 * A window with its labels. The network corrects the screen's margin of each sentence. It also
 * learns which are borderline, so that those teach it something without counting either way.
 *
 * @param labels one for each sentence of the thread
 */
record QuestionLesson(Window window, Excerpt excerpt, List<Label> labels) implements Lesson {
  static final int ASKS = 0;
  static final int SCORES = 2;

  /** Added to a score, gives the one from the text alone. */
  static final int BY_TEXT = SCORES;

  private static final int BORDERLINE = 1;

  enum Label {
    QUESTION,
    BORDERLINE,
    NONE
  }

  @Override
  public double loss(Tensor scores, Tensor gradient) {
    double loss = 0;
    for (int row = 0; row < window.doubts.size(); row++) {
      boolean borderline = label(row) == Label.BORDERLINE;
      loss +=
          learn(
              scores.get(row, BY_TEXT + BORDERLINE),
              borderline,
              gradient,
              row,
              BY_TEXT + BORDERLINE);
      if (!borderline) {
        boolean asks = label(row) == Label.QUESTION;
        loss += learn(window.logit(scores, row), asks, gradient, row, ASKS);
        loss += learn(scores.get(row, BY_TEXT + ASKS), asks, gradient, row, BY_TEXT + ASKS);
      }
    }
    return loss;
  }

  private static double learn(double logit, boolean truth, Tensor gradient, int row, int score) {
    gradient.set(row, score, Logits.slope(logit, truth));
    return Logits.loss(logit, truth);
  }

  Label label(int row) {
    return labels.get(window.doubts.get(row).index());
  }
}
