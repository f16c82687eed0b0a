package org.threadqa.corpus.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.jspecify.annotations.Nullable;
import org.threadqa.corpus.message.Body;
import org.threadqa.corpus.message.Charsets;
import org.threadqa.corpus.message.HtmlText;
import org.threadqa.corpus.message.Limits;
import org.threadqa.corpus.message.Mail;
import org.threadqa.corpus.message.Unwanted;
import org.threadqa.corpus.mime.Mailboxes;
import org.threadqa.corpus.mime.MimeParser;

/**
 * Reads a file of any known format into a sink. A fault in the file goes to the sink too.
 *
 * @param format the format of every file, or null to recognise each file's own
 */
public record InputReader(@Nullable InputFormat format, Limits limits, TableLayout table) {
  private static final Set<InputFormat> PLAIN_TEXT =
      Set.of(InputFormat.CSV, InputFormat.JSONL, InputFormat.TEXT, InputFormat.HTML);

  public void read(InputFile file, MailSink sink) {
    try (InputStream in = reporting(file.open(), sink)) {
      new Containers(this::readContent, table)
          .read(new Source(file.name(), in, file.onDisk(), limits, sink), 0);
    } catch (IOException | RuntimeException e) {
      sink.failure(file.name(), 0, e);
    }
  }

  private void readContent(Source raw) throws IOException {
    Source source = withLineFeeds(withoutByteOrderMark(raw));
    InputFormat found = format != null ? format : Recognizer.recognize(source, table);
    Charset declared = Charsets.named(table.charset());
    if (declared != null && PLAIN_TEXT.contains(found) && byteOrderMark(raw) == null) {
      source = source.from(declared);
    }
    switch (found) {
      case MBOX -> MboxReader.read(source);
      case EML -> readMime(source, source.bytes(), null);
      case EMLX -> readAppleMail(source);
      case MSG -> readCompoundFile(source);
      case PST -> PstReader.read(source);
      case STACKEXCHANGE -> StackExchangeReader.read(source);
      case YAHOO -> YahooReader.read(source);
      case SEMEVAL -> SemEvalReader.read(source);
      case JSONL -> JsonTable.read(source, table);
      case CSV -> CsvTable.read(source, table);
      case TEXT -> readText(source);
      case HTML -> readBody(source, HtmlText::ofMail);
    }
    source.finish();
  }

  /** Outlook's messages and the files of the old Word and Excel are in the same container. */
  private void readCompoundFile(Source source) throws IOException {
    try (POIFSFileSystem file = new POIFSFileSystem(new ByteArrayInputStream(source.bytes()))) {
      if (file.getRoot().hasEntry("Workbook")) {
        Workbooks.readXls(source, file, table);
      } else {
        MsgReader.read(source, file);
      }
    }
  }

  private void readText(Source source) throws IOException {
    if (format == null
        && SavedMails.opensSavedMail(Charsets.decode(source.head(), null).stripLeading())) {
      SavedMails.read(source);
    } else {
      readBody(source, Body::of);
    }
  }

  private static void readBody(Source source, Function<String, Body> render) throws IOException {
    Body body = render.apply(Charsets.decode(source.bytes(), null));
    source.emit(1, new Mail.Builder().text(body).build());
  }

  private void readMime(Source source, byte[] bytes, @Nullable Unwanted flagged) {
    int begin = 0;
    while (begin < bytes.length && (bytes[begin] == '\r' || bytes[begin] == '\n')) {
      begin++;
    }
    byte[] message = begin == 0 ? bytes : Arrays.copyOfRange(bytes, begin, bytes.length);
    Unwanted unwanted = flagged == null ? source.folderKind() : flagged;
    source.emit(1, message.length, () -> MimeParser.messages(message, limits, unwanted));
  }

  /**
   * Apple Mail writes the message's length before it and a property list after it. The length is
   * wrong once line ends have been converted, so the list marks the end.
   */
  private void readAppleMail(Source source) throws IOException {
    byte[] bytes = source.bytes();
    String text = new String(bytes, StandardCharsets.ISO_8859_1).stripTrailing();
    int begin = text.indexOf('\n', text.length() - text.stripLeading().length()) + 1;
    int list = text.endsWith("</plist>") ? text.lastIndexOf("<?xml") : -1;
    readMime(
        source,
        Arrays.copyOfRange(bytes, begin, list < begin ? bytes.length : list),
        list < begin ? null : Mailboxes.ofPropertyList(text.substring(list)));
  }

  /** A file with a byte order mark goes on as UTF-8 without one. */
  private static Source withoutByteOrderMark(Source source) throws IOException {
    ByteOrderMark mark = byteOrderMark(source);
    if (mark == null) {
      return source;
    }
    source.in().skipNBytes(mark.length());
    return mark.equals(ByteOrderMark.UTF_8)
        ? source.inner(source.name(), source.in())
        : source.from(Charset.forName(mark.getCharsetName()));
  }

  private static @Nullable ByteOrderMark byteOrderMark(Source source) throws IOException {
    return BOMInputStream.builder()
        .setByteArray(source.head())
        .setByteOrderMarks(
            ByteOrderMark.UTF_8,
            ByteOrderMark.UTF_16LE,
            ByteOrderMark.UTF_16BE,
            ByteOrderMark.UTF_32LE,
            ByteOrderMark.UTF_32BE)
        .get()
        .getBOM();
  }

  /** Classic Mac OS, and so Eudora's and Entourage's mailboxes, ended lines with a bare CR. */
  private static Source withLineFeeds(Source source) throws IOException {
    byte[] head = source.head();
    if (ArrayUtils.contains(head, (byte) '\n')
        || ArrayUtils.contains(head, (byte) 0)
        || !ArrayUtils.contains(head, (byte) '\r')) {
      return source;
    }
    return source.inner(source.name(), new LineFeeds(source.in()));
  }

  private static InputStream reporting(InputStream in, MailSink sink) {
    return new ProxyInputStream(in) {
      @Override
      protected void afterRead(int bytes) {
        sink.advance(Math.max(bytes, 0));
      }
    };
  }
}
