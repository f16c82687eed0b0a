package org.threadqa.corpus.format;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;
import org.threadqa.corpus.message.Body;
import org.threadqa.corpus.message.Charsets;
import org.threadqa.corpus.message.HtmlText;
import org.threadqa.corpus.message.Limits;
import org.threadqa.corpus.message.Mail;
import org.threadqa.corpus.mime.MimeParser;

/**
 * Reads a file of any known format into a sink. A fault in the file goes to the sink too.
 *
 * @param format the format of every file, or null to recognise each file's own
 */
public record InputReader(@Nullable InputFormat format, Limits limits, TableLayout table) {
  public void read(InputFile file, MailSink sink) {
    try (InputStream in = reporting(file.open(), sink)) {
      new Containers(this::readContent)
          .read(new Source(file.name(), in, file.onDisk(), limits, sink), 0);
    } catch (IOException | RuntimeException e) {
      sink.failure(file.name(), 0, e);
    }
  }

  private void readContent(Source raw) throws IOException {
    Source source = withLineFeeds(withoutByteOrderMark(raw));
    InputFormat found =
        format != null ? format : Recognizer.recognize(source.name(), source.headText());
    switch (found) {
      case MBOX -> MboxReader.read(source);
      case EML -> readMime(source, source.bytes());
      case EMLX -> readMime(source, withoutAppleWrapping(source.bytes()));
      case MSG -> MsgReader.read(source);
      case PST -> PstReader.read(source);
      case STACKEXCHANGE -> StackExchangeReader.read(source);
      case YAHOO -> YahooReader.read(source);
      case SEMEVAL -> SemEvalReader.read(source);
      case JSONL -> JsonTable.read(source, table);
      case CSV -> CsvTable.read(source, table);
      case TEXT -> readBody(source, Body::of);
      case HTML -> readBody(source, HtmlText::ofMail);
    }
  }

  private static void readBody(Source source, Function<String, Body> render) throws IOException {
    Body body = render.apply(Charsets.decode(source.bytes(), null));
    source.emit(1, new Mail.Builder().text(body).build());
  }

  private void readMime(Source source, byte[] bytes) {
    int begin = 0;
    while (begin < bytes.length && (bytes[begin] == '\r' || bytes[begin] == '\n')) {
      begin++;
    }
    byte[] message = begin == 0 ? bytes : Arrays.copyOfRange(bytes, begin, bytes.length);
    source.emit(1, message.length, () -> List.of(MimeParser.parse(message, limits)));
  }

  /**
   * Apple Mail writes the message's length before it and a property list after it. The length is
   * wrong once line ends have been converted, so the list marks the end.
   */
  private static byte[] withoutAppleWrapping(byte[] bytes) {
    String text = new String(bytes, StandardCharsets.ISO_8859_1).stripTrailing();
    int begin = text.indexOf('\n', text.length() - text.stripLeading().length()) + 1;
    int list = text.endsWith("</plist>") ? text.lastIndexOf("<?xml") : -1;
    return Arrays.copyOfRange(bytes, begin, list < begin ? bytes.length : list);
  }

  /** A file with a byte order mark goes on as UTF-8 without one. */
  private static Source withoutByteOrderMark(Source source) throws IOException {
    String charset = UniversalDetector.detectCharsetFromBOM(source.head());
    if (charset == null) {
      return source;
    }
    InputStream in = source.in();
    if (!charset.equals("UTF-8")) {
      in =
          ReaderInputStream.builder()
              .setReader(new InputStreamReader(in, charset))
              .setCharset(StandardCharsets.UTF_8)
              .get();
    }
    in.skipNBytes(ByteOrderMark.UTF_8.length());
    return source.inner(source.name(), in);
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
