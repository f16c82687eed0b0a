package org.threadqa.annotator.answers.ranker;

import java.util.ArrayList;
import java.util.List;
import org.cleartk.ml.Feature;

/**
 * Questions of one message and the sentences that may answer them, as features. It does not refer
 * to the CAS, so that training can keep it.
 */
public record Inquiry(String subject, List<Option> options, List<Choice> choices) {
  /** All features of an option as the answer to one question. */
  public List<Feature> features(Choice choice, int option) {
    List<Feature> all = new ArrayList<>(options.get(option).features());
    all.addAll(choice.fits().get(option));
    return all;
  }
}
