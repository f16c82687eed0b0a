package org.threadqa.annotator.questions.paper;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.TypeNames;
import org.threadqa.annotator.learning.TrainedBy;
import org.threadqa.annotator.questions.Detection;
import org.threadqa.annotator.questions.QuestionDetector;
import org.threadqa.annotator.tags.TaggedWord;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.cas.QuestionForm;
import org.threadqa.text.WordList;
import org.threadqa.text.Words;

/** A trained detector that reads parts of speech. */
@TypeCapability(
    inputs = {TypeNames.ZONE, TypeNames.SENTENCE, TypeNames.TOKEN, TypeNames.PART_OF_SPEECH},
    outputs = TypeNames.QUESTION)
public abstract class TaggedDetector extends QuestionDetector {
  private static final Set<String> ORDERS =
      WordList.of("please let tell advise confirm kindly pls");

  /** A model folder to use in place of the shipped model. */
  public static final String PARAM_MODEL = TrainedBy.MODEL;

  @ConfigurationParameter(name = PARAM_MODEL, mandatory = false)
  protected @Nullable String folder;

  /** The chance that a sentence asks. */
  protected abstract double chance(List<TaggedWord> sentence);

  @Override
  protected List<Detection> detect(List<SentenceView> sentences) {
    List<Detection> found = new ArrayList<>();
    for (SentenceView sentence : sentences) {
      double chance = sentence.hasWords() ? chance(TaggedWord.of(sentence)) : 0;
      if (chance > 0.5) {
        found.add(new Detection(sentence, formOf(sentence), chance, null));
      }
    }
    return found;
  }

  /** The published methods name no form, so this is a guess from the words. */
  private static QuestionForm formOf(SentenceView sentence) {
    String first = sentence.words().get(0);
    if (sentence.endsInQuestionMark() || Words.isWh(first) || Words.isAuxiliary(first)) {
      return QuestionForm.INTERROGATIVE;
    }
    return Collections.disjoint(ORDERS, sentence.words())
        ? QuestionForm.DECLARATIVE
        : QuestionForm.IMPERATIVE;
  }
}
