package org.threadqa.annotator.questions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.cleartk.ml.Feature;
import org.junit.jupiter.api.Test;
import org.threadqa.annotator.Conversation;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.cas.QuestionForm;
import org.threadqa.type.Question;

class LearnedDetectorTest {
  private static final String OFFERS =
      """
      Ana: Do you need a holiday? Our winter sale is here, with great savings on over 200 hotels! \
      Book online today and get a free night with your stay. Members earn double miles on every \
      trip. Prices are subject to change, and some restrictions may apply. Click here to see all \
      of our special offers. To unsubscribe from this newsletter, visit our website.""";

  @Test
  void findsAllThreeFormsAndNoCourtesy() {
    Conversation thread =
        Conversation.of(
                """
        Ana: The offsite is booked. Do you need a room? Let me know when you land. I was wondering if you \
        could bring the slides. Please review the attached plan. Let me know if you have any questions.""")
            .run(LearnedDetector.class);

    assertThat(thread.view().jcas().select(Question.class).asList())
        .extracting(Question::getCoveredText, Question::getForm, Question::getOrigin)
        .containsExactly(
            tuple("Do you need a room?", "interrogative", "learned"),
            tuple("Let me know when you land.", "imperative", "learned"),
            tuple("I was wondering if you could bring the slides.", "declarative", "learned"));
  }

  @Test
  void obeysItsThreshold() {
    assertThat(
            Conversation.of("Ana: Do you need a room?")
                .run(LearnedDetector.class, LearnedDetector.PARAM_THRESHOLD, 1f)
                .questions())
        .isEmpty();
  }

  @Test
  void readsOnlySignsOfGarbageFromASentenceWithAQuestionMark() {
    SentenceView sentence = Conversation.of("Ana: Still on hold?").view().prose().get(0);

    assertThat(
            QuestionFeatures.of(
                sentence, List.of(new RuleHit("question-mark", QuestionForm.INTERROGATIVE))))
        .extracting(Feature::getName)
        .containsExactly(
            "ending",
            "rule",
            "verdict",
            "any-rule",
            "marked-first",
            "marked-before",
            "marked-last",
            "marked-letters",
            "marked-capital",
            "marked-word",
            "marked-word",
            "marked-word",
            "marked-word");
  }

  @Test
  void aNewsletterAsksNothingUnlessToldOtherwise() {
    assertThat(Conversation.of(OFFERS).run(LearnedDetector.class).questions()).isEmpty();
    assertThat(
            Conversation.of(OFFERS)
                .run(LearnedDetector.class, LearnedDetector.PARAM_NEWSLETTERS, true)
                .questions())
        .containsExactly("Do you need a holiday?");
  }

  @Test
  void aLongBusinessMailAsksThoughItNeverSaysI() {
    String mail =
        "Ana: We met the supplier on Friday. "
            + "The contract covers the second plant and runs until May. ".repeat(12)
            + "They want us to opt out of the old one. Can we sign this week?";

    assertThat(Conversation.of(mail).run(LearnedDetector.class).questions())
        .containsExactly("Can we sign this week?");
  }
}
