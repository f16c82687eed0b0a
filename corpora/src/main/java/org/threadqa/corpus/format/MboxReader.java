package org.threadqa.corpus.format;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.message.Limits;
import org.threadqa.corpus.message.Unwanted;
import org.threadqa.corpus.mime.MimeParser;

/**
 * Splits an mbox on bytes, since each message has its own charset. Pipermail does not escape "From"
 * in a body, so such a line parts messages only if it looks the part and a header follows.
 */
final class MboxReader {
  private static final byte[] FROM = "From ".getBytes(StandardCharsets.US_ASCII);

  /** MMDF, a variant, puts this line before and after each message. */
  private static final String MMDF = "\1\1\1\1";

  private static final int LOOKAHEAD = 1024;
  private static final String DATED = "From [^\\n]{0,300}?\\d:\\d\\d[^\\n]{0,30}?\\d{4}[^\\n]*+\\n";
  private static final String FIELD =
      "(?i:" + String.join("|", Recognizer.MAIL_FIELDS) + "|x-[\\w-]+:)";
  private static final Pattern SEPARATOR =
      Pattern.compile(
          "(?m)^(?:"
              + DATED
              + ">?[A-Za-z][\\w-]*+:|From (?:\\S*+|.{0,300}\\d:\\d\\d.*+)[ \\r]*\\n"
              + FIELD
              + ")");
  private static final Pattern FIRST_SEPARATOR =
      Pattern.compile(DATED + "\\r?\\n|From .*+\\r?\\n" + FIELD);

  private final Source source;
  private final boolean mmdf;
  private final @Nullable Unwanted unwanted;
  private final byte[] buffer = new byte[1 << 16];
  private int at;
  private int filled;
  private boolean ended;
  private byte[] message = new byte[1 << 13];
  private long size;

  private MboxReader(Source source) {
    this.source = source;
    mmdf = source.headText().stripLeading().startsWith(MMDF);
    unwanted = source.folderKind();
  }

  static void read(Source source) throws IOException {
    new MboxReader(source).split();
  }

  static boolean opensMbox(String head) {
    return head.startsWith(MMDF)
        || SEPARATOR.matcher(head).lookingAt()
        || FIRST_SEPARATOR.matcher(head).lookingAt();
  }

  static boolean hasSeparator(String head) {
    return SEPARATOR.matcher(head).find();
  }

  private void split() throws IOException {
    long start = 0;
    for (long line = 1; fill(); line++) {
      if (mmdf
          ? isDelimiter()
          : startsWithFrom(at) && ((start == 0 && size == 0) || isSeparator())) {
        emit(start);
        start = line;
        copyLine(false);
      } else {
        boolean blank = buffer[at] == '\n' || buffer[at] == '\r';
        if (!mmdf) {
          unescape();
        }
        copyLine(size > 0 || !blank);
      }
    }
    emit(start);
  }

  private boolean isDelimiter() {
    return (size == 0 && startsWithFrom(at))
        || (buffer[at] == 1
            && new String(
                    buffer, at, Math.min(MMDF.length(), filled - at), StandardCharsets.ISO_8859_1)
                .equals(MMDF));
  }

  private boolean isSeparator() {
    int length = Math.min(LOOKAHEAD, filled - at);
    return SEPARATOR
        .matcher(new String(buffer, at, length, StandardCharsets.ISO_8859_1))
        .lookingAt();
  }

  /** Drops one mark from ">From ", ">>From " and so on. */
  private void unescape() {
    int text = at;
    while (text < filled && buffer[text] == '>') {
      text++;
    }
    if (text > at && startsWithFrom(text)) {
      at++;
    }
  }

  private boolean startsWithFrom(int offset) {
    return offset + FROM.length <= filled
        && buffer[offset] == 'F'
        && Arrays.equals(buffer, offset, offset + FROM.length, FROM, 0, FROM.length);
  }

  private void copyLine(boolean keep) throws IOException {
    boolean complete;
    do {
      int end = at;
      while (end < filled && buffer[end] != '\n') {
        end++;
      }
      complete = end < filled;
      end += complete ? 1 : 0;
      if (keep) {
        append(end - at);
      }
      at = end;
    } while (!complete && fill());
  }

  /** Past the limit, a message is only measured. */
  private void append(int length) {
    int limit = source.limits().messageBytes();
    if (size + length <= limit) {
      if (size + length > message.length) {
        message = Arrays.copyOf(message, (int) Math.min(limit, 2 * (size + length)));
      }
      System.arraycopy(buffer, at, message, (int) size, length);
    }
    size += length;
  }

  /** Passes on the message under the separator on this line, or at 0 what precedes the first. */
  private void emit(long line) {
    if (size > 0) {
      Limits limits = source.limits();
      // The parser must not hold on to this reader's buffers.
      Unwanted kind = unwanted;
      long total = size;
      byte[] bytes = Arrays.copyOf(message, total > limits.messageBytes() ? 0 : (int) total);
      source.emit(
          Math.max(line, 1),
          bytes.length,
          () -> {
            limits.checkMessage(total);
            if (line == 0
                && Recognizer.countMailFields(new String(bytes, StandardCharsets.ISO_8859_1))
                    == 0) {
              throw new InputException("This is not mail: an mbox begins with a \"From \" line.");
            }
            return MimeParser.messages(bytes, limits, kind);
          });
    }
    size = 0;
  }

  /** Keeps enough bytes ahead to judge a line, and tells whether any are left. */
  private boolean fill() throws IOException {
    if (!ended && filled - at < LOOKAHEAD) {
      filled -= at;
      System.arraycopy(buffer, at, buffer, 0, filled);
      at = 0;
      while (!ended && filled < LOOKAHEAD) {
        int read = source.in().read(buffer, filled, buffer.length - filled);
        ended = read < 0;
        filled += Math.max(read, 0);
      }
    }
    return at < filled;
  }
}
