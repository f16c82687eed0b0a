package org.threadqa.neural.questions;

import java.util.Arrays;
import java.util.List;
import org.cleartk.ml.Feature;
import org.threadqa.annotator.learning.LinearModel;
import org.threadqa.annotator.model.ModelFolder;
import org.threadqa.annotator.questions.DetectorModel;
import org.threadqa.neural.encoder.FeatureColumns;
import org.threadqa.neural.encoder.Int8Network;
import org.threadqa.neural.encoder.Logits;
import org.threadqa.neural.encoder.Tensor;

/**
 * The parts of the neural detector, in the order in which they work.
 *
 * @param screen also tells a question's form
 * @param calibration turns the network's log-odds into a probability
 */
record QuestionModel(
    DetectorModel screen, FeatureColumns columns, Int8Network network, LinearModel calibration) {
  static final String METHOD = "detector/neural";
  static final String CALIBRATION = "calibration.tsv";
  static final String LOGIT = "logit";

  static QuestionModel read(ModelFolder folder) {
    return new QuestionModel(
        DetectorModel.read(folder),
        FeatureColumns.read(folder),
        Int8Network.read(folder),
        LinearModel.read(folder, CALIBRATION));
  }

  /** For each sentence of a thread, the probability that it asks. */
  double[] probabilities(List<Prose> prose) {
    double[] margins = Window.margins(prose, screen.asks());
    double[] probabilities = Arrays.stream(margins).map(Logits::probability).toArray();
    for (Window window : Window.of(prose, margins, screen.asks())) {
      Tensor scores = network.scores(window.excerpt(columns));
      for (int row = 0; row < window.doubts.size(); row++) {
        probabilities[window.doubts.get(row).index()] =
            calibration.probability(evidence(window, scores, row));
      }
    }
    return probabilities;
  }

  static List<Feature> evidence(Window window, Tensor scores, int row) {
    return List.of(
        new Feature(LOGIT, window.logit(scores, row)),
        new Feature("text", scores.get(row, QuestionLesson.BY_TEXT + QuestionLesson.ASKS)),
        new Feature("margin", window.doubts.get(row).margin()));
  }
}
