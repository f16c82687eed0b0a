package org.threadqa.annotator.zones;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.threadqa.annotator.view.Correspondent;
import org.threadqa.cas.ZoneKind;

class InsertionsTest {
  private static final String ASKED =
      "Which room is the workshop in?\n\nHow many chairs do we need?";
  private static final String ATTRIBUTION =
      "Answers in red.\n\nOn 14 May 2024 at 09:10, Ana wrote:\n";
  private static final String BLOCK =
      "Answers in red.\n\nFrom: Ana\nSent: 14 May 2024 09:10\nTo: Ben\nSubject: Workshop\n\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        ATTRIBUTION
            + "> Which room is the workshop in? The garden room.\n>\n> How many chairs do we need? Forty.",
        ATTRIBUTION
            + "> Which room is the workshop in?\n> The garden room.\n>\n> How many chairs do we need?\n> Forty.",
        ATTRIBUTION
            + "> Which room is the workshop\n> in? The garden room. How many\n> chairs do we need? Forty.",
        BLOCK
            + "Which room is the workshop in? The garden room.\n\nHow many chairs do we need? Forty.",
        "Answers in red.\n\nWhich room is the workshop in? The garden room.\n\nHow many chairs do we need? Forty."
      })
  void whatTheQuotedMessageLacksIsTheRepliers(String reply) {
    assertThat(ownText(false, ASKED, reply))
        .containsExactly("Answers in red.", "The garden room.", "Forty.");
  }

  @Test
  void aCommentBetweenStatementsIsTheRepliers() {
    assertThat(
            ownText(
                false,
                "We start at nine in the hall.\nLunch is served at noon there.",
                ATTRIBUTION
                    + "> We start at nine in the hall. That is too early for me.\n> Lunch is served at noon there."))
        .containsExactly("Answers in red.", "That is too early for me.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "> Which room is the workshop in? <https://example.org/map>\n> [snip]\n> How many chairs do we need?",
        "> I sent this to you alone, as it is urgent.\n> Which room is the workshop in? Nobody can tell me.",
        "> Which room is the workshop in?\n> > An older line that was so long that a client wrapped it\n> again\n> How many chairs do we need?"
      })
  void whatAClientOrAnAbsentWriterAddedStaysQuoted(String quote) {
    assertThat(ownText(false, ASKED, ATTRIBUTION + quote)).containsExactly("Answers in red.");
  }

  @Test
  void aRecoveredMessageMayLackWhatAnotherQuoteHolds() {
    assertThat(
            ownText(
                true, ASKED, ATTRIBUTION + "> Which room is the workshop in? I forgot it again."))
        .containsExactly("Answers in red.");
  }

  @Test
  void aFirstMessageOnlyIndentsItsQuestion() {
    assertThat(ownText(false, "One thing is still open:\n\n> Which coach did we use?"))
        .containsExactly("One thing is still open:", "Which coach did we use?");
    assertThat(ownText(false, "The driver asked:\n\n> Which coach did we use?"))
        .containsExactly("The driver asked:");
  }

  /** The body lines of the last message. */
  private static List<String> ownText(boolean firstIsRecovered, String... messages) {
    ThreadZoner zoner = new ThreadZoner(messages.length, Sample.CLASSIFIER);
    List<Line> lines = List.of();
    for (int i = 0; i < messages.length; i++) {
      lines = Line.split(messages[i], 0, messages[i].length());
      zoner.zone(
          lines,
          new Letter(
              Correspondent.of(null, i == 0 ? "Ana" : "Ben"),
              i - 1,
              i > 0,
              false,
              i == 0 && firstIsRecovered));
    }
    return lines.stream()
        .filter(line -> line.kind == ZoneKind.BODY)
        .map(line -> line.text)
        .toList();
  }
}
