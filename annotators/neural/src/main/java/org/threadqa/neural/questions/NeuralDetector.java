package org.threadqa.neural.questions;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.uima.UimaContext;
import org.apache.uima.resource.ResourceInitializationException;
import org.threadqa.annotator.Component;
import org.threadqa.annotator.learning.TrainedBy;
import org.threadqa.annotator.model.Models;
import org.threadqa.annotator.questions.Detection;
import org.threadqa.annotator.questions.ScoringDetector;
import org.threadqa.annotator.view.SentenceView;

/**
 * Finds questions with a fine-tuned MiniLM. A linear model settles the plain cases, and the encoder
 * reads the other sentences in their context.
 */
@Component(QuestionModel.METHOD)
@TrainedBy(QuestionTrainer.class)
public class NeuralDetector extends ScoringDetector {
  private QuestionModel model;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    model = Models.load(QuestionModel.METHOD, folder, QuestionModel.class, QuestionModel::read);
  }

  @Override
  protected List<Detection> score(List<SentenceView> sentences) {
    List<Prose> prose = sentences.stream().map(Prose::of).toList();
    double[] probabilities = model.probabilities(prose);
    return IntStream.range(0, sentences.size())
        .filter(i -> probabilities[i] > threshold)
        .mapToObj(
            i ->
                new Detection(
                    sentences.get(i),
                    model.screen().formOf(prose.get(i).features()),
                    probabilities[i],
                    null))
        .toList();
  }
}
