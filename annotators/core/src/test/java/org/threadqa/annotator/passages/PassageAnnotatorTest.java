package org.threadqa.annotator.passages;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.threadqa.annotator.Conversation;
import org.threadqa.cas.AnswerPassages;
import org.threadqa.type.AnswerLink;

class PassageAnnotatorTest {
  @Test
  void takesTheCodeThatAnAnswerIntroduces() {
    assertThat(
            passageOf(
                "You should be able to do:",
                "Thanks for the report.\n\nYou should be able to do:\n\n    x <- merge(a, b, by = \"id\")\n    print(x)\n\nBest,\nBill"))
        .endsWith("You should be able to do:\n\n    x <- merge(a, b, by = \"id\")\n    print(x)");
  }

  @Test
  void neverTakesAQuote() {
    assertThat(passageOf("Use this:", "Use this:\n\n> How can I merge two tables?\n\nThat is all."))
        .isEqualTo("Use this:");
  }

  @Test
  void aHighCostLeavesTheSentenceAlone() {
    assertThat(
            passageOf(
                "Use merge.",
                "Use merge. It joins them by their ids.",
                PassageAnnotator.PARAM_WORD_COST,
                1f))
        .isEqualTo("Use merge.");
  }

  private static String passageOf(String answer, String reply, Object... parameters) {
    Conversation thread =
        Conversation.of("Ana: How can I merge two tables?", "Bill: " + reply)
            .analysed()
            .link("How can I merge two tables?", answer)
            .run(PassageAnnotator.class, parameters);
    JCas cas = thread.view().jcas();
    return new AnswerPassages(cas).of(cas.select(AnswerLink.class).single()).getCoveredText();
  }
}
