package org.threadqa.corpus.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.threadqa.corpus.Mails.mail;
import static org.threadqa.corpus.Mails.mbox;
import static org.threadqa.corpus.Mails.read;
import static org.threadqa.corpus.Mails.write;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.MailMessage;
import org.threadqa.corpus.Mails.Read;
import org.threadqa.corpus.ReadCounts;
import org.threadqa.corpus.ReadError;
import org.threadqa.corpus.ReadOptions;

class MailFilesTest {
  private static final String ASKS =
      mail("a", "ana", "ben", "09:00", "Keys", "Where are the café’s keys?");
  private static final String REPLIES =
      mail("b", "ben", "ana", "09:10", "Re: Keys", "In the drawer.");

  @TempDir Path folder;

  @Test
  void unescapesFromLines() {
    assertThat(
            read(
                    "a.mbox",
                    mbox(mail("a", "ana", "ben", "09:00", "x", ">From here.\n>>From there.")))
                .texts())
        .containsExactly("From here.\n>From there.");
  }

  @Test
  void splitsPipermailOnlyWhereAHeaderFollows() {
    String archive =
        """
        From ana at example.org  Mon Mar  4 09:00:00 2024
        From: ana at example.org (Ana)
        Subject: Keys

        From 9:00 until noon in 2024
        the door is open.

        From ben at example.org  Mon Mar  4 09:10:00 2024
        From: ben at example.org (Ben)
        Subject: Re: Keys

        Good.
        """;

    assertThat(read("2024-March.txt", archive).texts())
        .containsExactly("From 9:00 until noon in 2024\nthe door is open.", "Good.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void readsAnMboxAsWindowsSavesIt(String charset) {
    String clean = mbox(ASKS, REPLIES);
    byte[] saved =
        ("\uFEFF\n" + clean.replace("Subject:", "SUBJECT:"))
            .replace("\n", "\r\n")
            .getBytes(Charset.forName(charset));

    assertThat(read("a.mbox", saved, ReadOptions.defaults())).isEqualTo(read("a.mbox", clean));
  }

  @Test
  void readsAMaildirAndCountsStrayFiles() throws IOException {
    write(folder, "cur/1709542800.M1.host:2,S", ASKS);
    write(folder, "new/1709543400.M2.host", REPLIES);
    write(folder, ".DS_Store", "\0\0\0\1Bud1");
    write(folder, "index.html", "<html><body>Archive</body></html>");
    write(folder, "LICENSE.txt", "All rights reserved.");

    Read read = read(folder);

    assertThat(read.outline()).containsExactly("a b<a");
    assertThat(read.counts()).isEqualTo(new ReadCounts(2, 0, 0, 0, 3, 0));
  }

  @Test
  void listsADamagedFileAndGoesOn() throws IOException {
    write(folder, "good.eml", ASKS);
    Path empty = write(folder, "lost.eml", "");

    assertThat(read(folder).errors())
        .containsExactly(new ReadError(empty.toString(), 0, "It is empty."));
  }

  @Test
  void namesAPathThatIsMissingOrNotMail() throws IOException {
    Path picture = write(folder, "boat.png", "\u0089PNG");

    assertThatThrownBy(() -> read(folder.resolve("gone")))
        .hasMessageEndingWith("gone: No such file or folder.");
    assertThatThrownBy(() -> read(picture))
        .isInstanceOf(InputException.class)
        .hasMessage(picture + ": It is not mail or a forum dump in a known format.");
  }

  @Test
  void readsAppleMailWithoutItsPropertyList() {
    String emlx =
        ASKS.getBytes(UTF_8).length
            + "   \n"
            + ASKS
            + "<?xml version=\"1.0\"?>\n<plist><dict/></plist>\n";

    assertThat(read("1.emlx", emlx).texts()).containsExactly("Where are the café’s keys?");
  }

  @Test
  void readsTextAndOnRequestHtmlAsOneMessage() {
    ReadOptions html = ReadOptions.defaults().withFormat(InputFormat.HTML);

    assertThat(read("note.txt", "Note: is it open?\n").texts())
        .containsExactly("Note: is it open?");
    assertThat(read("note.html", "<p>Open?</p>".getBytes(UTF_8), html).texts())
        .containsExactly("Open?");
  }

  static Stream<Map<String, byte[]>> outlookBodies() {
    return Stream.of(
        Map.of("1000001F", "Is the café open?".getBytes(UTF_16LE)),
        Map.of("1013001F", "<p>Is the caf&eacute; <b>open</b>?</p>".getBytes(UTF_16LE)),
        Map.of(
            "10090102",
            rtf(
                "{\\rtf1\\ansi\\ansicpg1252{\\fonttbl{\\f0\\fswiss Arial;}}{\\colortbl;\\red0\\green0\\blue0;}\\f0 Is the caf\\'e9 {\\b open}?\\par}")),
        Map.of(
            "10090102",
            rtf(
                "{\\rtf1\\ansi\\ansicpg1252\\fromhtml1 {\\*\\htmltag64 <p>}Is the caf\\'e9 open?{\\*\\htmltag72 </p>}}")));
  }

  @ParameterizedTest
  @MethodSource("outlookBodies")
  void readsEachKindOfOutlookBody(Map<String, byte[]> body) throws IOException {
    Map<String, byte[]> properties = new HashMap<>(body);
    properties.put("0037001F", "Lunch".getBytes(UTF_16LE));
    properties.put("0C1A001F", "Ana Reyes".getBytes(UTF_16LE));
    properties.put("0C1F001F", "ana@example.org".getBytes(UTF_16LE));
    ByteArrayOutputStream msg = new ByteArrayOutputStream();
    try (POIFSFileSystem file = new POIFSFileSystem()) {
      file.createDocument(new ByteArrayInputStream(new byte[32]), "__properties_version1.0");
      for (var property : properties.entrySet()) {
        file.createDocument(
            new ByteArrayInputStream(property.getValue()), "__substg1.0_" + property.getKey());
      }
      file.writeFilesystem(msg);
    }

    assertThat(read("lunch.msg", msg.toByteArray(), ReadOptions.defaults()).messages())
        .extracting(MailMessage::subject, m -> m.sender().toString(), m -> m.body().text())
        .containsExactly(tuple("Lunch", "Ana Reyes <ana@example.org>", "Is the café open?"));
  }

  /** The uncompressed form of [MS-OXRTFCP]. */
  private static byte[] rtf(String text) {
    return ByteBuffer.allocate(16 + text.length())
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(12 + text.length())
        .putInt(text.length())
        .put("MELA".getBytes(ISO_8859_1))
        .putInt(0)
        .put(text.getBytes(ISO_8859_1))
        .array();
  }

  @Test
  void readsTheLineEndsOfClassicMacOs() {
    String mail = mail("a", "ana", "ben", "09:00", "Keys", "Where are\nthe keys?");

    assertThat(read("a.eml", mail.replace('\n', '\r'))).isEqualTo(read("a.eml", mail));
    assertThat(read("a", mbox(mail, mail).replace('\n', '\r')))
        .isEqualTo(read("a", mbox(mail, mail)));
  }
}
