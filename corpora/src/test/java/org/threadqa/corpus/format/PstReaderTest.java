package org.threadqa.corpus.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.threadqa.corpus.Mails.read;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.threadqa.corpus.Fate;
import org.threadqa.corpus.Mails.Read;
import org.threadqa.corpus.ReadError;
import org.threadqa.corpus.ReadOptions;
import org.threadqa.corpus.message.Unwanted;

class PstReaderTest {
  private static final int CLASS = 0x001A;
  private static final int FLAGS = 0x0E07;
  private static final int BODY = 0x1000;
  private static final int ID = 0x1035;
  private static final Map<Integer, Object> ASKS =
      Map.of(
          CLASS,
          "IPM.Note",
          ID,
          "<a@example.org>",
          BODY,
          "Is the café open?",
          0x007D,
          "Content-Type: application/ms-tnef; name=winmail.dat\r\n",
          0x0037,
          "Lunch",
          0x0C1A,
          "Ana Reyes",
          0x0C1F,
          "/O=EXAMPLE/CN=ANA",
          0x5D01,
          "ana@example.org");

  private final PstFile pst = new PstFile();

  private Read readPst() {
    return read("mail.pst", pst.bytes(), ReadOptions.defaults());
  }

  @Test
  void readsMailWithoutTheTablesOfItsFolders() {
    pst.message(pst.folder("Inbox", 1), ASKS);
    pst.message(
        pst.folder("Deleted Items", 1),
        Map.of(
            CLASS,
            "IPM.Note",
            ID,
            "<b@example.org>",
            0x1039,
            "<a@example.org>",
            0x1013,
            "<p>Yes.</p>"));

    Read read = readPst();

    assertThat(read.outline()).containsExactly("a b<a");
    assertThat(read.texts()).containsExactly("Is the café open?", "Yes.");
    assertThat(read.messages().get(0).sender()).hasToString("Ana Reyes <ana@example.org>");
    assertThat(read.unread()).isEmpty();
  }

  @Test
  void listsWhatItLeavesOut() {
    int inbox = pst.folder("Inbox", 3);
    pst.message(inbox, ASKS);
    pst.message(inbox, Map.of(CLASS, "IPM.Microsoft.ScheduleData.FreeBusy"));
    pst.message(inbox, Map.of(CLASS, "IPM.Note", FLAGS, 0x08, BODY, "Ye"));
    pst.message(pst.folder("Junk Email", 1), Map.of(CLASS, "IPM.Note", BODY, "Want a prize?"));

    assertThat(readPst().unread())
        .map(Fate::toString)
        .containsExactly(
            "mail.pst:2: It is no mail, but an item of the class IPM.Microsoft.ScheduleData.FreeBusy.",
            "mail.pst:3: " + Unwanted.DRAFTS.reason(),
            "mail.pst:4: " + Unwanted.SPAM.reason());
  }

  @Test
  void namesAFolderThatHasLostItems() {
    pst.message(pst.folder("Inbox", 3), ASKS);

    assertThat(readPst().errors())
        .map(ReadError::cause)
        .containsExactly("The folder \"Inbox\" is damaged: 1 of its 3 items were found.");
  }
}
