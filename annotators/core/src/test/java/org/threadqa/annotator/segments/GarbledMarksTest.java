package org.threadqa.annotator.segments;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GarbledMarksTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          I don?t know. Isn?t it late?                 | I don't know. Isn't it late?
          It?s called ?fast mode? here.                | It's called "fast mode" here.
          I use two columns (?age?) and (?town?).      | I use two columns ("age") and ("town").
          Nobody had any doubts.? We signed.? Is it in? | Nobody had any doubts.  We signed.  Is it in?
          We call today. ?What do we say? ?Who calls?  | We call today.  What do we say?  Who calls?
          I sent an update of the ?                    | `I sent an update of the  `
          It costs 5 ? a day.                          | It costs 5   a day.
          My name is ??.                               | My name is   .
          The mail came from ?                         | `The mail came from  `
          He moved from Montr?al to Z?rich.            | He moved from Montr_al to Z_rich.
          Thanks,? that helps? a lot.                  | Thanks,  that helps  a lot.
          It?s at https://example.org/a?b=1 now.       | It's at https://example.org/a?b=1 now.
          """)
  void restoresWhatAnArchiveReplaced(String garbled, String meant) {
    assertThat(repair(garbled)).isEqualTo(meant);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Really? Monday?",
        "Is it at 9 a.m.?",
        "Pens, paper, etc.?",
        "Is that a problem ?",
        "What???",
        "What is this for ?",
        "so this is normal ? let me know",
        "Room 5? Or 6?",
        "Is it done?let me know"
      })
  void keepsRealMarks(String text) {
    assertThat(repair(text)).isEqualTo(text);
  }

  private static String repair(String text) {
    return GarbledMarks.repair(text, GarbledMarks.occurIn(text));
  }

  @Test
  void aMarkAloneOnALineIsABlank() {
    assertThat(repair("Is it booked?\n?\nIt was free."))
        .isEqualTo("Is it booked?\n \nIt was free.");
  }

  @Test
  void oneGarbledSentenceGivesAwayTheRowsOfATable() {
    assertThat(repair("Here is the list.? Read it.\n\nItem 9?? Plugs\nItem 10? Cables"))
        .doesNotContain("?");
  }
}
