package org.threadqa.corpus.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.threadqa.corpus.message.Address;
import org.threadqa.corpus.message.Body;
import org.threadqa.corpus.message.HtmlText;
import org.threadqa.corpus.message.Mail;
import org.threadqa.text.Phrases;

class HistoryTest {
  private static final String QUESTION = "Who signs the figures off?";

  static Stream<Arguments> introductions() {
    return Phrases.lines(HistoryTest.class, "introductions.txt").stream()
        .map(line -> line.split(" \\| ", 3))
        .map(row -> Arguments.of(row[2].replace('¶', '\n'), row[0], row[1]));
  }

  @ParameterizedTest
  @MethodSource("introductions")
  void readsTheWriterAndTheDateInEveryStyle(String introduction, String writer, String date) {
    String plain = introduction + "\n\n" + QUESTION;
    String nested = "On 4 Mar 2024, at 17:00, Cara Lind wrote:\n" + marked("Ask Ben.\n\n" + plain);
    for (String history : List.of(plain, introduction + "\n" + marked(QUESTION), nested)) {
      List<Quoted> quoted = quoted("I do.\n\n" + history);
      assertThat(quoted).as(history).hasSize(history.equals(nested) ? 2 : 1);
      Mail oldest = quoted.get(quoted.size() - 1).mail();
      assertThat(oldest.sender()).as(history).hasToString(writer);
      assertThat(Objects.toString(oldest.date(), "")).as(history).isEqualTo(date);
      assertThat(oldest.body().text()).as(history).isEqualTo(QUESTION);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Ana Reyes wrote:\n| Who signs the figures off?",
        "Ana Reyes wrote:\n: Who signs the figures off?",
        ">>>>> \"Ana\" == Ana Reyes <ana@example.org> writes:\n\n    Ana> Who signs the figures off?",
        "> On 4 Mar 2024, at 09:00, Ana Reyes wrote:\n> \n> Who signs the figures off?",
        "> -----Original Message-----\n> From: Ana Reyes\n> Sent: 4 March 2024 09:00\n> To: Ben\n> Subject: Budget\n>\n> Who signs the figures off?",
        "Begin forwarded message:\n\n> From: Ana Reyes\n> Date: 4 March 2024 09:00\n> To: Ben\n> Subject: Budget\n>\n> Who signs the figures off?"
      })
  void readsEveryKindOfMark(String history) {
    assertThat(summary("I do.\n\n" + history)).containsExactly("-1 Ana Reyes: " + QUESTION);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "> Who signs the figures off?",
        "The manual says:\n> Figures are signed off by the board.",
        "At 09:00 AM 3/4/2024, you wrote:\n> Who signs the figures off?",
        "-----Original Message-----\n\nWho signs the figures off?",
        "```\nFrom: Ana <ana@example.org>\nTo: Ben\nDate: 4 March 2024 09:00\nSubject: Test\n\nHello\n```"
      })
  void aScrapWithoutAWriterIsNoMessage(String scrap) {
    assertThat(quoted("I do.\n\n" + scrap)).isEmpty();
  }

  @Test
  void joinsThePiecesOfAQuoteAndKeepsWhatTheyAnswer() {
    assertThat(
            summary(
                """
                Ana Reyes wrote:
                > Cara Lind wrote:
                >> Is the room booked?
                > It is, from nine.

                Good.

                > Who brings the keys?

                I do. This fails:

                > x <- c(1, NA)
                """))
        .containsExactly(
            "-1 Ana Reyes: Cara Lind wrote:\n> Is the room booked?\nIt is, from nine.\n\nWho brings the keys?",
            "0 Cara Lind: Is the room booked?");
  }

  @Test
  void aWordThatWrappingPushedOutStaysInItsQuote() {
    assertThat(
            summary(
                "Ana Reyes wrote:\n> I looked at the plan for the second floor again, and I wonder whether\nwe\n> should move?"))
        .containsExactly(
            "-1 Ana Reyes: I looked at the plan for the second floor again, and I wonder whether\nwe\nshould move?");
  }

  @Test
  void attachedMessagesStandSideBySide() {
    Mail mail =
        new Mail.Builder()
            .text(Body.of("See both."))
            .text(
                new Mail.Builder()
                    .sender(new Address("", "Ana"))
                    .text(Body.of("One."))
                    .build()
                    .asForward())
            .text(
                new Mail.Builder()
                    .sender(new Address("", "Cara"))
                    .text(Body.of("Two."))
                    .build()
                    .asForward())
            .build();

    assertThat(History.of(mail).quoted())
        .map(HistoryTest::summary)
        .containsExactly("-1 Ana: One.", "-1 Cara: Two.");
  }

  @Test
  void aBlockquoteThatOnlyIndentsIsOwnText() {
    Body body =
        HtmlText.ofMail(
            "Ask this:<blockquote style='margin:0 0 0 40px'>Who?</blockquote><blockquote style='margin:0;border-left:1px solid'>Why?</blockquote>");

    assertThat(History.of(new Mail.Builder().text(body).build()).outline())
        .isEqualTo(new Outline("Ask this:\nWho?\n", "Why?\n", "", false));
  }

  private static String marked(String text) {
    return text.replaceAll("(?m)^", "> ");
  }

  private static List<String> summary(String text) {
    return quoted(text).stream().map(HistoryTest::summary).toList();
  }

  private static String summary(Quoted message) {
    return message.quotedBy()
        + " "
        + message.mail().sender().name()
        + ": "
        + message.mail().body().text();
  }

  private static List<Quoted> quoted(String text) {
    return History.of(
            new Mail.Builder()
                .date(Instant.parse("2024-03-05T09:00:00Z"))
                .subject("Re: Budget")
                .text(Body.of(text))
                .build())
        .quoted();
  }
}
