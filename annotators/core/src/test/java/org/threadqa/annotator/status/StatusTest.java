package org.threadqa.annotator.status;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.uima.fit.util.FSCollectionFactory;
import org.junit.jupiter.api.Test;
import org.threadqa.annotator.Conversation;
import org.threadqa.type.MessageThread;
import org.threadqa.type.Question;

class StatusTest {
  private static final String QUESTION = "How can I fix the import?";
  private static final String ASKING = "Ana: The import fails with a locale error. " + QUESTION;
  private static final String REPORT =
      "Ana: I am trying to install the package, but I get an error when it loads. I have tried everything. Any help would be appreciated.";

  @Test
  void anOpenQuestionWaitsAndALinkedOneIsAnswered() {
    assertThat(status(Conversation.of(ASKING).analysed())).isEqualTo("waiting");
    assertThat(
            status(
                Conversation.of(ASKING, "Bill: Set the locale to C.")
                    .analysed()
                    .link(QUESTION, "Set the locale to C.")))
        .isEqualTo("answered");
  }

  @Test
  void aProblemReportWaitsUntilSomeoneDoesMoreThanAsk() {
    assertThat(status(Conversation.of(REPORT).analysed())).isEqualTo("waiting");
    assertThat(status(Conversation.of(REPORT, "Bill: Which version do you run?").analysed()))
        .isEqualTo("waiting");
    assertThat(status(Conversation.of(REPORT, "Bill: Install the new version.").analysed()))
        .isEqualTo("answered");
  }

  @Test
  void aNoteWantsNothing() {
    Conversation thread =
        Conversation.of("Ana: Attached is the final report. FYI.", "Bill: Who wrote it?")
            .analysed();

    assertThat(status(thread)).isEqualTo("none");
    assertThat(followUps(thread)).isEmpty();
  }

  @Test
  void onlyQuestionsToTheStarterAreFollowUps() {
    Conversation thread =
        Conversation.of(
                ASKING,
                "Bill: Which version do you run?",
                "Cleo: Does that matter?",
                "Ana: Where do I see it?")
            .analysed();

    assertThat(status(thread)).isEqualTo("waiting");
    assertThat(followUps(thread)).containsExactly("Which version do you run?");
  }

  @Test
  void aReplyThatPassesTheQuestionOnAsksNoFollowUp() {
    Conversation thread = Conversation.of(ASKING, "Bill: Can you look at this?").analysed();
    List<String> readers = List.of("Bill <bill@example.org>", "Cleo <cleo@example.org>");
    thread
        .view()
        .messages()
        .forEach(
            message ->
                message
                    .annotation()
                    .setRecipients(
                        FSCollectionFactory.createStringArray(
                            thread.view().jcas(), List.of(readers.get(message.index())))));

    assertThat(status(thread)).isEqualTo("waiting");
    assertThat(followUps(thread)).isEmpty();
  }

  private static String status(Conversation thread) {
    return thread
        .run(KindAnnotator.class)
        .run(StatusAnnotator.class)
        .view()
        .jcas()
        .select(MessageThread.class)
        .single()
        .getStatus();
  }

  private static List<String> followUps(Conversation thread) {
    return thread
        .view()
        .jcas()
        .select(Question.class)
        .filter(Question::getFollowUp)
        .map(Question::getCoveredText)
        .toList();
  }
}
