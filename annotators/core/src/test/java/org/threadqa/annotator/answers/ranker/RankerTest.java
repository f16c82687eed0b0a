package org.threadqa.annotator.answers.ranker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.threadqa.annotator.Conversation;
import org.threadqa.annotator.answers.Candidates;
import org.threadqa.cas.InputException;
import org.threadqa.type.AnswerLink;
import org.threadqa.type.Question;

class RankerTest {
  @Test
  void passesOverThanksToTheAnswer() {
    assertThat(
            rank(
                    "Ana: When does the ferry leave?",
                    "Bill: Thanks for asking. The ferry leaves at noon.")
                .links())
        .containsExactly("When does the ferry leave? -> The ferry leaves at noon.");
  }

  @Test
  void followsInlineQuotes() {
    Conversation thread =
        rank(
            "Ana: Which port does the daemon use? Where does it write its log?",
            "Bill: > Where does it write its log?\n\nUnder /var/tidepool.\n\n> Which port does the daemon use?\n\n8443, unless you set another.");

    assertThat(thread.links())
        .containsExactlyInAnyOrder(
            "Which port does the daemon use? -> 8443, unless you set another.",
            "Where does it write its log? -> Under /var/tidepool.");
    assertThat(links(thread).get(0).getReasons().toArray()).contains("the quote above it");
  }

  @Test
  void acceptsTheAskersOwnSolution() {
    assertThat(
            rank(
                    "Ana: The import fails with a locale error. How can I fix the import?",
                    "Ana: I found the solution: setting the locale to C fixed the import.")
                .links())
        .containsExactly(
            "How can I fix the import? -> I found the solution: setting the locale to C fixed the import.");
  }

  @Test
  void leavesOpenWhatOnlyTheAskerRepeats() {
    Conversation thread = rank("Ana: When does the ferry leave?", "Ana: Any news?");

    assertThat(thread.links()).isEmpty();
    assertThat(thread.view().jcas().select(Question.class).asList())
        .hasSize(2)
        .allMatch(question -> question.getOpenChance() > 0.5);
  }

  @Test
  void theAnswerToOneQuestionLeavesAnUnrelatedOneOpen() {
    assertThat(
            rank(
                    "Ana: How much does the ferry ticket cost? Are dogs allowed on board?",
                    "Bill: The ferry ticket costs nine euros.")
                .links())
        .containsExactly(
            "How much does the ferry ticket cost? -> The ferry ticket costs nine euros.");
  }

  @Test
  void findsAnAnswerFarDownALongThread() {
    List<String> messages =
        new ArrayList<>(List.of("Ana: Where is the key to the boathouse kept?"));
    IntStream.range(0, 40).forEach(i -> messages.add("P" + i + ": I rowed " + i + " miles."));
    messages.add("Bill: The key to the boathouse is kept under the bench.");

    List<String> candidates = new ArrayList<>();
    Inquiries.forEach(
        Conversation.of(messages.toArray(String[]::new)).analysed().view().asking(),
        (asked, sentences, inquiry) ->
            sentences.forEach(sentence -> candidates.add(sentence.text())));

    assertThat(candidates)
        .hasSize(Candidates.MESSAGES + 1)
        .endsWith("The key to the boathouse is kept under the bench.");
  }

  @Test
  void listsOneAnswerFromEachPersonBestFirst() {
    Conversation thread =
        Conversation.of(
                "Ana: How can I merge two tables?",
                "Bill: You can use the merge function. It is fast.",
                "Cleo: Try the join function to merge the tables.")
            .analysed()
            .run(Ranker.class, Ranker.PARAM_ENCODER, "none", Ranker.PARAM_FURTHER_THRESHOLD, 0f);

    List<AnswerLink> links =
        thread.view().linksOf(thread.view().jcas().select(Question.class).single());
    assertThat(links)
        .extracting(AnswerLink::getCoveredText)
        .containsExactlyInAnyOrder(
            "You can use the merge function.", "Try the join function to merge the tables.");
    assertThat(links.get(0).getScore()).isGreaterThan(links.get(1).getScore());
  }

  @Test
  void saysWhatToDoWhereNoEncoderIsInstalled() {
    assertThatThrownBy(() -> Encoders.named(Encoders.BUNDLED))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("set encoder to none");
  }

  private static Conversation rank(String... messages) {
    return Conversation.of(messages).analysed().run(Ranker.class, Ranker.PARAM_ENCODER, "none");
  }

  private static List<AnswerLink> links(Conversation thread) {
    return thread.view().jcas().select(AnswerLink.class).asList();
  }
}
