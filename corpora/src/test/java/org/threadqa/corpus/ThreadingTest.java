package org.threadqa.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.threadqa.corpus.Mails.mail;
import static org.threadqa.corpus.Mails.mbox;
import static org.threadqa.corpus.Mails.read;
import static org.threadqa.corpus.Mails.write;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.threadqa.corpus.Mails.Read;

class ThreadingTest {
  private static final String ROOF = "The roof of the boathouse leaks above the north door again.";
  private static final String PUMP =
      "The pump in the wet lab has been noisy since early on Friday.";

  private static List<String> outline(String... messages) {
    return read("list.mbox", mbox(messages)).outline();
  }

  @Test
  void referencesDecideWhateverTheSubjects() {
    assertThat(
            outline(
                mail("a", "ana", "ben", "09:00", "Roof", ROOF),
                mail("b", "ana", "ben", "09:10", "Pump", PUMP),
                mail(
                    "c",
                    "ben",
                    "ana",
                    "09:20",
                    "Re: Pump",
                    "On it.",
                    "In-Reply-To: <a@example.org>")))
        .containsExactly("a c<a", "b");
  }

  @Test
  void repliesToAnAbsentMessageShareAThread() {
    assertThat(
            outline(
                mail("b", "ben", "ana", "09:10", "Re: Roof", "Yes.", "References: <a@example.org>"),
                mail(
                    "c", "cleo", "ana", "09:20", "Re: Roof", "No.", "References: <a@example.org>")))
        .containsExactly("b c");
  }

  @ParameterizedTest
  @ValueSource(strings = {"On it.", "On it.\n> " + ROOF, "Ana wrote:\n> " + ROOF + "\nOn it."})
  void aReplyFindsAParentWhoseIdWasRewritten(String reply) {
    assertThat(
            outline(
                mail("a", "ana", "list", "09:00", "Roof", ROOF),
                mail(
                    "b",
                    "ben",
                    "list",
                    "09:10",
                    "Re: Roof",
                    reply,
                    "References: <old@example.org>")))
        .containsExactly("a b<a");
  }

  @Test
  void outlooksThreadIndexJoinsAReplyWithANewSubject() {
    assertThat(
            outline(
                mail(
                    "a",
                    "ana",
                    "list",
                    "09:00",
                    "Roof",
                    ROOF,
                    threadIndex("The roof conversation.")),
                mail(
                    "b",
                    "ben",
                    "list",
                    "09:10",
                    "Tiles",
                    "On it.",
                    threadIndex("The roof conversation.first")),
                mail(
                    "c",
                    "cleo",
                    "list",
                    "09:20",
                    "Costs",
                    "Who pays?",
                    threadIndex("The roof conversation.firstotherthird")),
                mail(
                    "d",
                    "dev",
                    "list",
                    "09:30",
                    "Pump",
                    PUMP,
                    threadIndex("The pump conversation."))))
        .containsExactly("a b<a c<b", "d");
  }

  private static String threadIndex(String bytes) {
    return "Thread-Index: " + Base64.getEncoder().encodeToString(bytes.getBytes(UTF_8));
  }

  @Test
  void aReplyToAnotherAbsentMessageStaysApart() {
    assertThat(
            outline(
                mail("a", "ana", "list", "09:00", "Help", ROOF),
                mail(
                    "b",
                    "ben",
                    "list",
                    "09:10",
                    "Re: Help",
                    "On it.\n> " + PUMP,
                    "References: <old@example.org>")))
        .containsExactly("a", "b");
  }

  @Test
  void theNearestPresentAncestorIsTheParent() {
    assertThat(
            outline(
                mail("a", "ana", "ben", "09:00", "Roof", ROOF),
                mail(
                    "c",
                    "cleo",
                    "ana",
                    "09:20",
                    "Re: Roof",
                    "No.",
                    "References: <a@example.org>\n <b@example.org>")))
        .containsExactly("a c<a");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Re: Roof",
        "AW: Roof",
        "SV: roof",
        "Antw: Roof",
        "RE: Re: AW: Roof",
        "[staff] Re: Roof",
        "Re: [staff] Roof",
        "Re[2]: Roof",
        "RE : Roof"
      })
  void aReplyPrefixJoinsBySubject(String subject) {
    assertThat(
            outline(
                mail("a", "ana", "ben", "09:00", "Roof", ROOF),
                mail("b", "ben", "ana", "09:10", subject, "On it.")))
        .containsExactly("a b<a");
  }

  @Test
  void anEqualSubjectAloneJoinsNothing() {
    assertThat(
            outline(
                mail("a", "ana", "ben", "09:00", "Help", ROOF),
                mail("b", "ben", "ana", "09:10", "Help", PUMP)))
        .containsExactly("a", "b");
  }

  @Test
  void participantsChooseAmongCandidates() {
    assertThat(
            outline(
                mail("a", "ana", "ben", "09:00", "Help", ROOF),
                mail("b", "cleo", "dev", "09:10", "Help", PUMP),
                mail("c", "ben", "ana", "09:20", "Re: Help", "On it."),
                mail("d", "eli", "fay", "09:30", "Re: Help", "Sorry, no.")))
        .containsExactly("a c<a", "b", "d");
  }

  @ParameterizedTest
  @ValueSource(strings = {"> ", "-----Original Message-----\nFrom: Ana\nSent: today\n\n"})
  void quotedTextChoosesAmongCandidates(String mark) {
    assertThat(
            outline(
                mail("a", "ana", "list", "09:00", "Help", ROOF),
                mail("b", "cleo", "list", "09:10", "Help", PUMP),
                mail("c", "ben", "list", "09:20", "Re: Help", "On it.\n\n" + mark + ROOF)))
        .containsExactly("a c<a", "b");
  }

  @Test
  void anAttributionJoinsWhereThePrefixAndTheQuotedTextAreGone() {
    assertThat(
            outline(
                mail("a", "ana", "list", "09:00", "Roof", "An HTML attachment was scrubbed."),
                mail("b", "cleo", "list", "09:10", "Roof", PUMP),
                mail("c", "ben", "list", "09:20", "Roof", "On it.\n\nAna Ruiz wrote:\n> " + ROOF)))
        .containsExactly("a c<a", "b");
  }

  @Test
  void theTimeInAnAttributionChoosesAmongOneSendersMessages() {
    assertThat(
            outline(
                mail("a", "ana", "list", "09:03", "Help", ROOF),
                mail("b", "ana", "list", "09:10", "Help", PUMP),
                mail(
                    "c",
                    "ben",
                    "list",
                    "09:20",
                    "Re: Help",
                    "At 2:33 PM, Ana wrote:\n> [...]\nDone.")))
        .containsExactly("a c<a", "b");
  }

  @Test
  void aGreetingChoosesAmongCandidates() {
    assertThat(
            outline(
                mail("a", "ana", "list", "09:00", "Help", ROOF),
                mail("b", "cleo", "list", "09:10", "Help", PUMP),
                mail("c", "ben", "list", "09:20", "Re: Help", "Hi Ana,\n\nOn it.")))
        .containsExactly("a c<a", "b");
  }

  @Test
  void aPlaceholderIsNoReference() {
    assertThat(
            outline(
                mail("a", "ana", "list", "09:00", "Roof", ROOF, "In-Reply-To: 0"),
                mail("b", "cleo", "list", "09:10", "Pump", PUMP, "In-Reply-To: 0")))
        .containsExactly("a", "b");
  }

  @Test
  void theCopyThatIsNotGarbledSurvives() {
    String mbox =
        mbox(
            mail("a", "ana", "list", "09:00", "Roof", ROOF + " Don???t go.\n-- \nThe list"),
            mail("a", "ana", "list", "09:00", "Roof", ROOF + " Don’t go."));

    assertThat(read("list.mbox", mbox).texts()).containsExactly(ROOF + " Don’t go.");
  }

  @Test
  void aWrongClockLeavesTheReplyAfterItsParent() {
    assertThat(
            outline(
                mail("a", "ana", "ben", "09:00", "Roof", ROOF),
                mail(
                    "b",
                    "ben",
                    "ana",
                    "03:10",
                    "Re: Roof",
                    "On it.",
                    "In-Reply-To: <a@example.org>"),
                mail("c", "cleo", "ana", "02:00", "Re: Roof", "Me too.\n> " + ROOF)))
        .containsExactly("a c<a b<a");
  }

  @Test
  void aCycleIsBrokenAtItsEarliestMessage() {
    assertThat(
            outline(
                mail("a", "ana", "ben", "09:00", "Roof", ROOF, "In-Reply-To: <b@example.org>"),
                mail(
                    "b",
                    "ben",
                    "ana",
                    "09:10",
                    "Re: Roof",
                    "On it.",
                    "In-Reply-To: <a@example.org>"),
                mail(
                    "c",
                    "cleo",
                    "ben",
                    "09:20",
                    "Re: Roof",
                    "Thanks.",
                    "In-Reply-To: <c@example.org>")))
        .containsExactly("a b<a c<b");
  }

  @Test
  void gmailsThreadIdsJoinAndPart() {
    assertThat(
            outline(
                mail("a", "ana", "ben", "09:00", "Roof", ROOF, "X-GM-THRID: 17"),
                mail("b", "ben", "ana", "09:10", "Tiles", "On it.", "X-GM-THRID: 17"),
                mail("c", "ben", "ana", "09:20", "Re: Roof", "Which roof?", "X-GM-THRID: 18")))
        .containsExactly("a b<a", "c");
  }

  @Test
  void copiesCountOnceUnderTheSmallestId(@TempDir Path folder) throws IOException {
    Path sent = write(folder, "sent/1.", mail("z", "ana", "ben", "09:00", "Roof", ROOF));
    Path inbox = write(folder, "inbox/7.", mail("a", "ana", "ben", "09:00", "Roof", ROOF));
    write(
        folder,
        "inbox/8.",
        mail("r", "ben", "ana", "09:10", "Tiles", "On it.", "In-Reply-To: <z@example.org>"));

    Read read = read(folder);

    assertThat(read.outline()).containsExactly("a r<a");
    assertThat(read.counts()).isEqualTo(new ReadCounts(2, 1, 0, 0, 0, 0));
    assertThat(read.messages().get(0).aliases()).containsExactly("<z@example.org>");
    assertThat(read.messages().get(0).sources())
        .containsExactly(
            folder.getParent().relativize(inbox).toString(),
            folder.getParent().relativize(sent).toString());
  }

  @Test
  void aListsCopyWithAFooterIsTheSameMessage() {
    Read read =
        read(
            "a.mbox",
            mbox(
                mail("a", "ana", "list", "09:00", "Roof", ROOF),
                mail("a", "list", "list", "09:01", "[staff] Roof", ROOF + "\n-- \nStaff list")));

    assertThat(read.texts()).containsExactly(ROOF + "\n-- \nStaff list");
  }

  @Test
  void onlyEnronsCopiesMayBeWholeHoursApart() {
    String both =
        mbox(
            mail("a", "ana", "ben", "09:14", "Roof", ROOF),
            mail("b", "ana", "ben", "19:14", "Roof", ROOF));

    assertThat(read("a.mbox", both).messages()).hasSize(2);
    assertThat(read("a.mbox", both.replace("@example.org>", ".JavaMail.evans@thyme>")).messages())
        .hasSize(1);
  }

  @Test
  void differentMessagesWithOneIdAreBothKept() {
    Read read =
        read(
            "a.mbox",
            mbox(
                mail("a", "ana", "ben", "09:00", "Roof", ROOF),
                mail("a", "cleo", "ben", "10:00", "Pump", PUMP)));

    assertThat(read.texts()).containsExactly(ROOF, PUMP);
    assertThat(read.messages()).extracting(MailMessage::id).doesNotHaveDuplicates();
  }

  @Test
  void aMissingIdComesFromTheContentAndAMissingDateStaysMissing() {
    String bare = "From: ana@example.org\nSubject: Roof\n\n";
    MailMessage message = read("one.eml", bare + ROOF).messages().get(0);

    assertThat(message.date()).isNull();
    assertThat(message.id())
        .isEqualTo(read("two.eml", bare + ROOF).messages().get(0).id())
        .isNotEqualTo(read("one.eml", bare + PUMP).messages().get(0).id());
  }
}
