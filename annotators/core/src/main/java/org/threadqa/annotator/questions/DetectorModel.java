package org.threadqa.annotator.questions;

import java.util.List;
import org.cleartk.ml.Feature;
import org.threadqa.annotator.learning.LinearModel;
import org.threadqa.annotator.model.ModelFolder;
import org.threadqa.annotator.model.ModelWriter;
import org.threadqa.cas.QuestionForm;

/**
 * The three decisions of the learned detector.
 *
 * @param asks whether a sentence is a question
 * @param interrogative whether a question has question syntax
 * @param imperative whether one that has not is an order
 */
public record DetectorModel(LinearModel asks, LinearModel interrogative, LinearModel imperative) {
  static final String METHOD = "detector/learned";

  public static DetectorModel read(ModelFolder folder) {
    return new DetectorModel(
        LinearModel.read(folder, "asks.tsv"),
        LinearModel.read(folder, "interrogative.tsv"),
        LinearModel.read(folder, "imperative.tsv"));
  }

  public ModelWriter addTo(ModelWriter writer) {
    return writer
        .lines("asks.tsv", asks.lines())
        .lines("interrogative.tsv", interrogative.lines())
        .lines("imperative.tsv", imperative.lines());
  }

  public QuestionForm formOf(List<Feature> features) {
    if (interrogative.classify(features)) {
      return QuestionForm.INTERROGATIVE;
    }
    return imperative.classify(features) ? QuestionForm.IMPERATIVE : QuestionForm.DECLARATIVE;
  }
}
