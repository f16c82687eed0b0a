package org.threadqa.annotator.questions;

import java.util.List;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.resource.ResourceInitializationException;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.learning.TrainedBy;
import org.threadqa.annotator.status.KindModel;
import org.threadqa.annotator.view.MessageView;
import org.threadqa.annotator.view.SentenceView;

/** A detector that estimates probabilities, and knows that bulk mail asks nothing. */
public abstract class ScoringDetector extends QuestionDetector {
  /** A model folder to use in place of the shipped model. */
  public static final String PARAM_MODEL = TrainedBy.MODEL;

  @ConfigurationParameter(name = PARAM_MODEL, mandatory = false)
  protected @Nullable String folder;

  /** The probability of being a question that a sentence must exceed. */
  public static final String PARAM_THRESHOLD = "threshold";

  @ConfigurationParameter(name = PARAM_THRESHOLD, defaultValue = "0.3")
  protected float threshold;

  /** Whether bulk mail, such as newsletters and advertising, can ask. */
  public static final String PARAM_NEWSLETTERS = "newsletters";

  @ConfigurationParameter(name = PARAM_NEWSLETTERS, defaultValue = "false")
  private boolean newsletters;

  /** A model folder of the component kinds, to tell bulk mail by in place of the shipped model. */
  public static final String PARAM_KINDS = "kinds";

  @ConfigurationParameter(name = PARAM_KINDS, mandatory = false)
  private @Nullable String kindsFolder;

  private @Nullable KindModel kinds;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    kinds = newsletters ? null : KindModel.load(kindsFolder);
  }

  /** The sentences whose probability exceeds the threshold. */
  protected abstract List<Detection> score(List<SentenceView> sentences);

  @Override
  protected List<Detection> detect(List<SentenceView> sentences) {
    MessageView first = sentences.isEmpty() ? null : sentences.get(0).message();
    boolean bulk = kinds != null && first != null && first.index() == 0 && kinds.isBulk(first);
    return score(
        bulk
            ? sentences.stream().filter(sentence -> sentence.message().index() > 0).toList()
            : sentences);
  }
}
