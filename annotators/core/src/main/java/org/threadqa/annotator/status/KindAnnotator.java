package org.threadqa.annotator.status;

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
import org.threadqa.annotator.view.MessageView;
import org.threadqa.annotator.view.ThreadView;
import org.threadqa.cas.MessageKind;

/** Tells whether the first message of a thread asks for a reply, is bulk mail, or is neither. */
@Component(KindModel.METHOD)
@TrainedBy(KindTrainer.class)
@TypeCapability(
    inputs = {TypeNames.ZONE, TypeNames.SENTENCE, TypeNames.TOKEN, TypeNames.QUESTION},
    outputs = TypeNames.MESSAGE_KIND)
public class KindAnnotator extends JCasAnnotator_ImplBase {
  /** A model folder to use in place of the shipped model. */
  public static final String PARAM_MODEL = TrainedBy.MODEL;

  @ConfigurationParameter(name = PARAM_MODEL, mandatory = false)
  private @Nullable String folder;

  private KindModel model;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    model = KindModel.load(folder);
  }

  @Override
  public void process(JCas jcas) {
    for (MessageView first : ThreadView.of(jcas).messages().stream().limit(1).toList()) {
      MessageKind kind = first.prose().isEmpty() ? MessageKind.OTHER : model.kindOf(first);
      first.annotation().setKind(kind.label());
    }
  }
}
