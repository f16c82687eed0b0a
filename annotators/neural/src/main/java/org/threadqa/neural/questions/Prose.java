package org.threadqa.neural.questions;

import java.util.List;
import org.cleartk.ml.Feature;
import org.threadqa.annotator.questions.QuestionFeatures;
import org.threadqa.annotator.view.SentenceView;

/**
 * A sentence that could ask. It does not refer to the CAS, so that training can keep it.
 *
 * @param message the place of its message in the thread
 * @param features what the linear screen sees of it
 */
record Prose(int message, String text, boolean startsParagraph, List<Feature> features) {
  /** The screen does without the Ruta rules, whose work the encoder does better. */
  static Prose of(SentenceView sentence) {
    return new Prose(
        sentence.message().index(),
        sentence.normalText(),
        sentence.startsParagraph(),
        QuestionFeatures.of(sentence, List.of()));
  }
}
