package org.threadqa.corpus.mime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.threadqa.corpus.message.Body;
import org.threadqa.corpus.message.Limits;
import org.threadqa.corpus.message.Mail;

/** Mail whose text or writer is not where it usually is. */
class BodiesTest {
  private static final String POST =
      "From: Ana <ana@example.org>\nSubject: Keys\nMessage-ID: <a@example.org>\n\nWhere?";

  private static List<Mail> parse(String message) throws IOException {
    return MimeParser.messages(message.getBytes(UTF_8), Limits.DEFAULT, null);
  }

  private static String parts(String subtype, String... parts) {
    return "Content-Type: multipart/%1$s; boundary=%1$s\n\n--%1$s\n%2$s\n--%1$s--\n"
        .formatted(subtype, String.join("\n--" + subtype + "\n", parts));
  }

  static Stream<String> bodies() {
    String html = "Content-Type: text/html\n\n<p>Where?</p>";
    return Stream.of(
        parts(
            "mixed",
            "Content-Type: text/plain; name=msg.txt\n\nWhere?",
            "Content-Type: text/plain; name=log.txt\n\nWhy?"),
        parts("mixed", "\nWhere?", "Content-Type: text/x-diff\n\nWhy?"),
        parts("related", "Content-Type: text/html; name=body.htm\n\nWhere?"),
        parts("alternative", "\nThis message is in HTML format.", html),
        parts(
            "alternative",
            "\nOpen https://example.org/1 in a browser.",
            html,
            "Content-Type: text/calendar\n\nBEGIN:VCALENDAR"),
        parts("alternative", html, "\nYour program shows no HTML."),
        parts("mixed", "\nWhere?").replace("boundary=mixed", "boundary*0=mi; boundary*1=xed"),
        parts("mixed", "\nWhere?").replace("boundary=mixed", "boundary*=us-ascii''mi%78ed"),
        "Content-Type: text/x-unheard-of\n\nWhere?",
        "Content-Type: text/enriched\n\n<color><param>red</param>Where?</color>",
        "Content-Type: text/rtf\n\n{\\rtf1\\ansi Where?}",
        "Content-Type: application/pgp; format=text\n\n-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA1\n\nWhere?\n-----BEGIN PGP SIGNATURE-----\n\nAAAA\n-----END PGP SIGNATURE-----",
        "List-Id: <club>\nSubject: [Club] Keys\nContent-Type: message/rfc822\n\n" + POST,
        "Message-ID: <a@example.org>\n"
            + parts("mixed", "Content-Type: message/rfc822\n\n" + POST, "\nThe list's footer"));
  }

  @ParameterizedTest
  @MethodSource("bodies")
  void showsWhatAMailProgramShows(String message) throws IOException {
    assertThat(parse(message)).extracting(Mail::body).containsExactly(Body.of("Where?"));
  }

  @Test
  void splitsADigestInPlainText() throws IOException {
    String digest =
        "From: club-request@example.org\nSubject: Club Digest, Vol 1\n\nToday's Topics:\n\n"
            + "-".repeat(70)
            + "\n\nMessage: 1\n"
            + POST
            + "\n\n"
            + "-".repeat(30)
            + "\n\nAna\n\n"
            + "-".repeat(30)
            + "\n\nMessage: 2\nFrom: ben@example.org\n\nHere.\n\n"
            + "-".repeat(30)
            + "\n\nEnd of Club Digest, Vol 1\n";

    assertThat(parse(digest))
        .extracting(mail -> mail.sender().address(), mail -> mail.body().text())
        .containsExactly(
            tuple("ana@example.org", "Where?\n\n" + "-".repeat(30) + "\n\nAna"),
            tuple("ben@example.org", "Here."));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Re: Club Digest, Vol 1", "Some mail for you"})
  void aPersonsWordsAreNoTableOfContents(String subject) throws IOException {
    assertThat(
            parse(
                "From: cleo@example.org\nSubject: "
                    + subject
                    + "\n"
                    + parts("mixed", "\nSeen this?", parts("digest", "\n" + POST))))
        .singleElement()
        .matches(mail -> mail.body().text().startsWith("Seen this?"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
      =?iso-8859-1*en?Q?Caf=E9?= hours      # Café hours
      =?utf-8?Q?Caf=C3?= =?UTF-8?B?qQ==?=   # Café
      A =?macintosh?Q?caf=8E_b?=            # A café b
      =?x-unknown?Q?Caf=C3=A9?=             # Café
      """)
  void decodesEncodedWords(String written, String subject) throws IOException {
    assertThat(parse("Subject: " + written + "\n\n").get(0).subject()).isEqualTo(subject);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
      From: "'Ana' via Club" <club@example.org>|X-Original-Sender: ana@example.org       # Ana <ana@example.org>
      From: Ana via Club <club@example.org>|Reply-To: club@example.org|Cc: Ben <ben@example.org>, Ana <ana@example.org> # Ana <ana@example.org>
      From: "Ana (via Club Mailing List)" <c@example.org>|Reply-To: ana@example.org      # Ana <ana@example.org>
      From: Ana via groups.io <ana=example.org@groups.example>                           # Ana <ana@example.org>
      From: Ana <ana@example.org.INVALID>|List-Id: <club>                                # Ana <ana@example.org>
      From: Ana via Club <club@example.org>                                              # Ana
      From: Ana <ana@example.org>|List-Id: <club>|Reply-To: Ana <club@example.org>       # Ana <ana@example.org>
      From: Ana via Club <ana@example.org>|To: club@example.org|Reply-To: club@example.org # Ana via Club <ana@example.org>
      """)
  void findsTheWriterBehindAList(String header, String writer) throws IOException {
    assertThat(parse(header.replace('|', '\n') + "\n\n").get(0).sender()).hasToString(writer);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
      Tue, 5 Mar 2024 00.24.50 +02:00 # 2024-03-04T22:24:50Z
      Tue Mar  5 00.24.50 2024        # 2024-03-05T00:24:50Z
      05.03.2024 9.30                 # 2024-03-05T09:30:00Z
      5 Mar 2024 14h30 CET            # 2024-03-05T13:30:00Z
      5. 03.24                        # 2024-03-05T00:00:00Z
      """)
  void readsTimesWithoutColons(String written, String date) throws IOException {
    assertThat(parse("Date: " + written + "\n\n").get(0).date()).isEqualTo(date);
  }
}
