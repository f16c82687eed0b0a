package org.threadqa.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.threadqa.corpus.Mails.mail;
import static org.threadqa.corpus.Mails.mbox;
import static org.threadqa.corpus.Mails.read;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.threadqa.corpus.Mails.Read;

class RecoveryTest {
  private static final String ROOF =
      "Does the roof of the boathouse still leak above the north door?";
  private static final String PUMP = "Who has the key to the pump in the wet lab?";

  private static String block(String who, String time, String text) {
    return "\n\n-----Original Message-----\nFrom: %s@example.org\nSent: 4 March 2024 %s\nTo: list\nSubject: Roof\n\n%s"
        .formatted(who, time, text);
  }

  private static String quote(String who, String time, String text) {
    return "\n\nOn 4 Mar 2024, at %s, %s@example.org wrote:\n%s"
        .formatted(time, who, text.replaceAll("(?m)^", "> "));
  }

  /** Each thread by its senders, as in "(ana) ben&lt;ana": ben replies to ana, who is recovered. */
  private static List<String> outline(String... messages) {
    return read("a.mbox", mbox(messages)).threads().stream()
        .map(
            thread ->
                thread.messages().stream()
                    .map(message -> link(message, thread))
                    .collect(Collectors.joining(" ")))
        .toList();
  }

  private static String link(MailMessage message, MailThread thread) {
    String parent =
        thread.messages().stream()
            .filter(other -> other.id().equals(message.parentId()))
            .map(other -> "<" + name(other))
            .collect(Collectors.joining());
    return (message.quotedIn() == null ? "%s%s" : "(%s%s)").formatted(name(message), parent);
  }

  private static String name(MailMessage message) {
    return message.sender().address().replace("@example.org", "");
  }

  @Test
  void aQuotedMessageBecomesAMessageBeforeTheReply() {
    Read read =
        read(
            "a.eml",
            mail("b", "ben", "ana", "09:10", "Re: Roof", "It does." + block("ana", "17:03", ROOF)));
    MailMessage first = read.messages().get(0);

    assertThat(read.counts()).isEqualTo(new ReadCounts(1, 0, 0, 0, 0, 1));
    assertThat(first.body().text()).isEqualTo(ROOF);
    assertThat(first.subject()).isEqualTo("Roof");
    assertThat(first.date()).isEqualTo("2024-03-04T17:03:00Z");
    assertThat(first.quotedIn()).isEqualTo("<b@example.org>");
    assertThat(read.messages().get(1).parentId()).isEqualTo(first.id());
  }

  @Test
  void nothingIsRecoveredOnRequest() {
    byte[] reply =
        mail("b", "ben", "ana", "09:10", "Re: Roof", "It does." + block("ana", "09:03", ROOF))
            .getBytes(UTF_8);

    assertThat(read("a.eml", reply, ReadOptions.defaults().withRecovery(false)).outline())
        .containsExactly("b");
  }

  @Test
  void itAppearsOnceAndJoinsTheThreadsThatQuoteIt() {
    assertThat(
            outline(
                mail(
                    "b",
                    "ben",
                    "ana",
                    "09:10",
                    "Re: Roof",
                    "It does." + block("ana", "09:03", ROOF)),
                mail(
                    "c",
                    "cleo",
                    "dev",
                    "09:20",
                    "Tiles",
                    "Order tiles." + quote("ana", "10:03", ROOF)),
                mail(
                    "d",
                    "dev",
                    "eli",
                    "09:30",
                    "Re: Tiles",
                    "Done." + quote("ben", "09:10", "It does." + block("ana", "09:03", ROOF)))))
        .containsExactly("(ana) ben<ana cleo<ana dev<ben");
  }

  @Test
  void aMessageOfTheInputIsNotDoubled() {
    assertThat(
            outline(
                mail("a", "ana", "ben", "09:03", "Roof", ROOF),
                mail(
                    "c",
                    "cleo",
                    "ben",
                    "09:30",
                    "Re: Roof",
                    "I will mend it."
                        + block("ben", "03:10", "It does.")
                        + block(
                            "ana", "03:03", "EXTERNAL MAIL\n\n" + ROOF + "\n\nThe staff list"))))
        .containsExactly("ana (ben<ana) cleo<ben");
  }

  @Test
  void oneWritersMessagesAtTheSameMinuteStayApart() {
    assertThat(
            outline(
                mail(
                    "c",
                    "ana",
                    "ben",
                    "11:00",
                    "Re: Roof",
                    PUMP + quote("ben", "10:00", "It does." + quote("ana", "09:00", ROOF)))))
        .containsExactly("(ana) (ben<ana) ana<ben");
  }

  @Test
  void aQuoteThatLostItsInnerMarksDoublesNothing() {
    String flattened = "On 4 Mar 2024, at 09:03, ana@example.org wrote:\n" + ROOF + "\nIt does.";

    assertThat(
            outline(
                mail("a", "ana", "list", "09:03", "Roof", ROOF),
                mail(
                    "b",
                    "ben",
                    "list",
                    "09:10",
                    "Re: Roof",
                    quote("ana", "09:03", ROOF) + "\nIt does."),
                mail(
                    "c",
                    "cleo",
                    "list",
                    "09:30",
                    "Re: Roof",
                    "I will mend it." + quote("ben", "04:10", flattened))))
        .containsExactly("ana ben<ana cleo<ben");
  }

  @Test
  void theFullestQuoteGivesTheText() {
    Read read =
        read(
            "a.mbox",
            mbox(
                mail(
                    "b",
                    "ben",
                    "ana",
                    "09:10",
                    "Re: Roof",
                    "I have." + quote("ana", "09:03", PUMP)),
                mail(
                    "c",
                    "cleo",
                    "ana",
                    "09:20",
                    "Re: Roof",
                    "It does." + quote("ana", "09:03", ROOF + "\n" + PUMP))));

    assertThat(read.texts()).hasSize(3).first().isEqualTo(ROOF + "\n" + PUMP);
  }

  @Test
  void itTakesThePlaceOfTheAbsentParentInOtherRepliesHeaders() {
    assertThat(
            outline(
                mail("z", "eli", "list", "08:00", "Boathouse", "The boathouse opens in May."),
                mail(
                    "b",
                    "ben",
                    "list",
                    "09:10",
                    "Re: Roof",
                    "It does." + quote("ana", "09:03", ROOF),
                    "References: <z@example.org> <a@example.org>"),
                mail(
                    "c",
                    "cleo",
                    "list",
                    "09:20",
                    "Re: Roof",
                    "Not now.",
                    "In-Reply-To: <a@example.org>")))
        .containsExactly("eli (ana<eli) ben<ana cleo<ana");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void historyMayBeNested500Deep(boolean marked) {
    String history = "Yes.";
    for (int level = 0; level < 500; level++) {
      String who = level % 2 == 0 ? "ana" : "ben";
      String time = "%02d:%02d".formatted(level / 60, level % 60);
      history = "Yes." + (marked ? quote(who, time, history) : block(who, time, history));
    }

    Read read = read("a.eml", mail("z", "ana", "ben", "12:00", "Re: Roof", history));

    assertThat(read.threads()).hasSize(1);
    // No recovered message repeats the history below it.
    assertThat(read.texts().subList(0, 500)).containsOnly("Yes.");
    assertThat(read.texts()).hasSize(501);
  }

  @Test
  void aTablesRowIsRecoveredFromToo() {
    String csv = "id,author,body\n1,ben,\"It does." + quote("ana", "09:03", ROOF) + "\"\n";

    assertThat(read("a.csv", csv).texts()).hasSize(2).first().isEqualTo(ROOF);
  }

  @Test
  void whatManySendersRepeatIsAFooter() {
    String notice =
        "Is this message useful to you? Tell the portal team at the link, so that they can do better.";
    String stock =
        "Hi Ana,\n\nTo reset the password, open the settings and choose the entry at the top of the list.";
    Read read =
        read(
            "a.mbox",
            mbox(
                mail("a", "ana", "list", "09:00", "Roof", ROOF + "\n\n" + notice),
                mail("b", "ben", "list", "09:10", "Pump", PUMP + "\n\n" + notice),
                mail("c", "cleo", "list", "09:20", "Lunch", "Noon?\n\n" + notice),
                mail("d", "dev", "list", "09:30", "Login", stock),
                mail("e", "eli", "list", "09:40", "Access", stock),
                mail("f", "fay", "list", "09:50", "Password", stock)));

    assertThat(read.messages())
        .flatMap(
            message ->
                message.body().regions().stream()
                    .map(
                        region ->
                            region.kind()
                                + " "
                                + message.body().text().substring(region.begin(), region.end()))
                    .toList())
        .containsExactlyElementsOf(Collections.nCopies(3, "FOOTER " + notice));
  }
}
