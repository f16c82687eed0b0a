package org.threadqa.annotator.passages;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.Component;
import org.threadqa.annotator.TypeNames;
import org.threadqa.annotator.learning.TrainedBy;
import org.threadqa.annotator.model.Models;
import org.threadqa.annotator.view.ThreadView;
import org.threadqa.type.AnswerLink;
import org.threadqa.type.AnswerPassage;

/**
 * Gives each answer its passage: the sentences and lines of code around it that a reader needs,
 * such as the command that it introduces. A passage never takes in a quote or a signature.
 */
@Component(PassageModel.METHOD)
@TrainedBy(PassageTrainer.class)
@TypeCapability(
    inputs = {TypeNames.ZONE, TypeNames.SENTENCE, TypeNames.TOKEN, TypeNames.ANSWER_LINK},
    outputs = TypeNames.ANSWER_PASSAGE)
public class PassageAnnotator extends JCasAnnotator_ImplBase {
  /** A model folder to use in place of the shipped model. */
  public static final String PARAM_MODEL = TrainedBy.MODEL;

  @ConfigurationParameter(name = PARAM_MODEL, mandatory = false)
  private @Nullable String folder;

  /**
   * How much likelier each word must make it that the passage is whole. More gives shorter ones.
   */
  public static final String PARAM_WORD_COST = "wordCost";

  @ConfigurationParameter(name = PARAM_WORD_COST, defaultValue = "0.008")
  private float wordCost;

  private PassageModel model;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    model = Models.load(PassageModel.METHOD, folder, PassageModel.class, PassageModel::read);
  }

  @Override
  public void process(JCas jcas) {
    if (jcas.getAnnotationIndex(AnswerLink.class).isEmpty()) {
      return;
    }
    Set<List<Integer>> written = new HashSet<>();
    for (LinkedAnswer answer : LinkedAnswer.in(ThreadView.of(jcas))) {
      int begin = model.end(answer, Direction.BACK, wordCost).annotation().getBegin();
      int end = model.end(answer, Direction.ON, wordCost).annotation().getEnd();
      if (written.add(List.of(begin, end))) {
        new AnswerPassage(jcas, begin, end).addToIndexes();
      }
    }
  }
}
