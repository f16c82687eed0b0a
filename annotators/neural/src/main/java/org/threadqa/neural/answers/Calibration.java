package org.threadqa.neural.answers;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cleartk.ml.Feature;
import org.cleartk.ml.Instance;
import org.threadqa.annotator.learning.Features;
import org.threadqa.annotator.learning.LinearModel;
import org.threadqa.annotator.learning.LinearProblem;
import org.threadqa.annotator.model.ModelFolder;
import org.threadqa.annotator.model.ModelWriter;
import org.threadqa.neural.encoder.Int8Network;
import org.threadqa.neural.encoder.Logits;
import org.threadqa.neural.encoder.Tensor;

/**
 * Turns the network's scores into probabilities. A network is too sure of itself, so this is fitted
 * on threads that it was not trained on.
 */
record Calibration(LinearModel answers, LinearModel open) {
  private static final String ANSWERS = "calibration-answers.tsv";
  private static final String OPEN = "calibration-open.tsv";
  private static final String ALONE = "alone";
  private static final double COST = 1;

  /** With fewer held-out questions than this, the network's own probabilities are the better. */
  private static final int FEWEST_QUESTIONS = 100;

  /** Rows with a smaller logarithm of their share never become links, and are not fitted. */
  private static final double LEAST_SHARE = -4;

  static Calibration read(ModelFolder folder) {
    return new Calibration(LinearModel.read(folder, ANSWERS), LinearModel.read(folder, OPEN));
  }

  ModelWriter addTo(ModelWriter writer) {
    return writer.lines(ANSWERS, answers.lines()).lines(OPEN, open.lines());
  }

  static Calibration fit(List<LinkLesson> heldOut, Int8Network network) {
    LinearProblem answers = new LinearProblem();
    LinearProblem open = new LinearProblem();
    int questions = 0;
    for (LinkLesson lesson : heldOut) {
      Tensor scores = network.scores(lesson.excerpt());
      for (int question = 0; question < lesson.truths().size(); question++) {
        if (!lesson.truths().get(question).borderline()) {
          questions++;
          List<List<Feature>> rows = features(lesson.reading(), scores, question);
          boolean[] right = lesson.rows(question, lesson.truths().get(question).answers());
          open.write(new Instance<>(right[0], rows.get(0)));
          for (int row = 1; row < right.length; row++) {
            if (Features.amount(rows.get(row).get(0)) > LEAST_SHARE) {
              answers.write(new Instance<>(right[row], rows.get(row)));
            }
          }
        }
      }
    }
    return questions < FEWEST_QUESTIONS
        ? new Calibration(LinearModel.identity(ALONE), LinearModel.identity(ALONE))
        : new Calibration(answers.fitLogistic(COST), open.fitLogistic(COST));
  }

  /** For each of a question's rows, the probability that it is right. */
  double[] probabilities(Reading reading, Tensor scores, int question) {
    List<List<Feature>> rows = features(reading, scores, question);
    double[] probabilities = new double[rows.size()];
    Arrays.setAll(probabilities, row -> (row == 0 ? open : answers).probability(rows.get(row)));
    return probabilities;
  }

  private static List<List<Feature>> features(Reading reading, Tensor scores, int question) {
    double[] among = reading.logits(scores, question, Reading.AMONG);
    double[] alone = reading.logits(scores, question, Reading.ALONE);
    double all = Arrays.stream(among).reduce(Logits::logSum).orElseThrow();
    return IntStream.range(0, among.length)
        .mapToObj(
            row -> List.of(new Feature("share", among[row] - all), new Feature(ALONE, alone[row])))
        .toList();
  }
}
