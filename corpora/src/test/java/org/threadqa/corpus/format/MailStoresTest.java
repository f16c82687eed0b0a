package org.threadqa.corpus.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.threadqa.corpus.Mails.mail;
import static org.threadqa.corpus.Mails.mbox;
import static org.threadqa.corpus.Mails.read;
import static org.threadqa.corpus.Mails.write;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.threadqa.corpus.Fate;
import org.threadqa.corpus.ReadOptions;
import org.threadqa.corpus.message.Unwanted;

class MailStoresTest {
  private static final String KEPT = mail("a", "ana", "ben", "09:00", "Keys", "Where?");

  @TempDir Path folder;

  private static String other(String field) {
    return mail("b", "ben", "ana", "09:10", "Lunch", "When?", field);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
      b.eml                            # X-Gmail-Labels: Unread,Spam                # SPAM
      b.eml                            # X-Gmail-Labels: =?UTF-8?Q?Entw=C3=BCrfe?=  # DRAFTS
      b.eml                            # X-Unsent: 1                                # DRAFTS
      b.eml                            # X-Mozilla-Draft-Info: internal/draft       # DRAFTS
      b.eml                            # X-Mozilla-Status: 001b                     # DELETED
      cur/1.host;2,DS                  # X-Mailer: none                             # DRAFTS
      .INBOX.Junk/cur/1.host           # X-Mailer: none                             # SPAM
      Junk                             # X-Mozilla-Status: 0001                     # SPAM
      Drafts.mbox/Data/Messages/1.emlx # X-Mailer: none                             # DRAFTS
      """)
  void leavesOutUnwantedMailUnlessAskedFor(String name, String field, Unwanted kind)
      throws IOException {
    write(folder, "a.eml", KEPT);
    Path file = write(folder, name, other(field));

    assertThat(read(folder).unread())
        .containsExactly(
            new Fate(
                file.toString(),
                1,
                Fate.Status.LEFT_OUT,
                "<b@example.org>",
                "",
                "",
                kind.reason()));
    assertThat(read(List.of(folder), ReadOptions.defaults().withIncluded(Set.of(kind))).texts())
        .containsExactly("Where?", "When?");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
      b.eml                 # X-Gmail-Labels: Trash,Spam filters
      .Trash/cur/1.host;2,S # X-Mailer: none
      drafts/b.eml          # X-Mailer: none
      spam                  # X-Mailer: none
      attachments/.b.eml    # X-Mailer: none
      """)
  void keepsTrashAndWhatHasOnlyAName(String name, String field) throws IOException {
    write(folder, name, other(field));

    assertThat(read(folder).texts()).containsExactly("When?");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
      readme.txt # Who has the keys?
      .notes.txt # Who has the keys?
      index.csv  # 'body\nWho has the keys?'
      """)
  void aNameAloneExcludesNothing(String name, String content) throws IOException {
    write(folder, name, content);

    assertThat(read(folder).texts()).containsExactly("Who has the keys?");
  }

  @Test
  void listsATableWithoutRows() throws IOException {
    write(folder, "a.eml", KEPT);
    Path table = write(folder, "b.csv", "id,body\n");

    assertThat(read(folder).unread())
        .containsExactly(Fate.passedOver(table.toString(), "It holds no message."));
  }

  @Test
  void readsMmdf() {
    String mmdf =
        "\1\1\1\1\n" + mbox(KEPT) + "\1\1\1\1\n\1\1\1\1\n" + other("X-Mailer: none") + "\1\1\1\1\n";

    assertThat(read("box", mmdf).texts()).containsExactly("Where?", "When?");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.", "a.eml", "a.txt"})
  void readsMailWhoseUsualFieldsComeLate(String name) {
    String fields = "ARC-Seal: i=1;\n" + " b=0123456789\n".repeat(2000);

    assertThat(read(name, fields + KEPT).outline()).containsExactly("a");
  }

  @Test
  void splitsSavedMailButNotItsQuotes() {
    String saved =
        """
        From:\tBen <ben@example.org>
        Sent:\tTuesday, March 5, 2024 2:30 PM
        To:\tAna
        Subject:\tRE: Keys
        Attachments:\tmap.pdf

        Here.

        From: Ana <ana@example.org>
        Sent: Tuesday, March 5, 2024 4:00 PM
        Subject: Keys

        Where?

        From:\tCleo <cleo@example.org>
        Sent:\tMonday, March 4, 2024 9:00 AM
        Subject:\tLunch

        When?
        """;

    assertThat(read("saved.txt", saved).messages())
        .filteredOn(message -> !message.sender().name().equals("Ana"))
        .extracting(m -> m.date().toString(), m -> m.body().text().contains("Where?"))
        .containsExactly(tuple("2024-03-04T09:00:00Z", false), tuple("2024-03-05T14:30:00Z", true));
  }

  @Test
  void aFileThatIsCopiedForReadingHasNoName() throws IOException {
    assumeFalse(OS.WINDOWS.isCurrentOs());
    Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
    byte[] secret = UUID.randomUUID().toString().getBytes(UTF_8);

    try (FileChannel copy = TemporaryFile.copyOf(new ByteArrayInputStream(secret))) {
      assertThat(Channels.newInputStream(copy).readAllBytes()).isEqualTo(secret);
      assertThat(temporary.toFile().listFiles())
          .noneMatch(
              file -> file.getName().startsWith("threadqa") && file.length() == secret.length);
    }
  }
}
