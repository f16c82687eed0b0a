package org.threadqa.annotator.questions;

import java.util.ArrayList;
import java.util.List;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.resource.ResourceInitializationException;
import org.cleartk.ml.Feature;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.Component;
import org.threadqa.annotator.learning.TrainedBy;
import org.threadqa.annotator.model.Models;
import org.threadqa.annotator.view.SentenceView;

/** Finds questions by logistic regression over the hits of the Ruta rules, words and context. */
@Component(DetectorModel.METHOD)
@TrainedBy(DetectorTrainer.class)
public class LearnedDetector extends ScoringDetector {

  /** A .ruta file to run in place of the shipped rules. The model must be trained with it. */
  public static final String PARAM_RULES = RegexDetector.PARAM_RULES;

  @ConfigurationParameter(name = PARAM_RULES, mandatory = false)
  private @Nullable String script;

  private QuestionRules rules;
  private DetectorModel model;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    model = Models.load(DetectorModel.METHOD, folder, DetectorModel.class, DetectorModel::read);
    rules = new QuestionRules(script);
  }

  @Override
  protected List<Detection> score(List<SentenceView> sentences) {
    List<List<RuleHit>> hits = rules.hits(sentences);
    List<Detection> found = new ArrayList<>();
    for (int i = 0; i < sentences.size(); i++) {
      List<Feature> features = QuestionFeatures.of(sentences.get(i), hits.get(i));
      double chance = model.asks().probability(features);
      if (chance > threshold) {
        found.add(new Detection(sentences.get(i), model.formOf(features), chance, null));
      }
    }
    return found;
  }
}
