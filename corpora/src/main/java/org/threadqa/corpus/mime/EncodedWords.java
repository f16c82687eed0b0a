package org.threadqa.corpus.mime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.james.mime4j.codec.QuotedPrintableInputStream;
import org.threadqa.corpus.message.Charsets;

/**
 * Decodes the encoded words of RFC 2047. mime4j's decoder knows no language after the charset, and
 * breaks a character that a sender has split between two words.
 */
final class EncodedWords {
  private static final Pattern WORD =
      Pattern.compile("=\\?([^?*\\s]*+)(?:\\*[\\w-]*+)?\\?([bBqQ])\\?([^?]*+)\\?=");

  private EncodedWords() {}

  static String decode(String text) {
    if (!text.contains("=?")) {
      return text;
    }
    StringBuilder out = new StringBuilder();
    ByteArrayOutputStream run = new ByteArrayOutputStream();
    String charset = null;
    int at = 0;
    for (Matcher word = WORD.matcher(text); word.find(); at = word.end()) {
      String gap = text.substring(at, word.start());
      boolean adjacent = charset != null && gap.isBlank();
      if (!adjacent || !word.group(1).equalsIgnoreCase(charset)) {
        out.append(Charsets.decode(run.toByteArray(), charset)).append(adjacent ? "" : gap);
        run.reset();
      }
      charset = word.group(1);
      run.writeBytes(bytes(word.group(2), word.group(3)));
    }
    return out.append(Charsets.decode(run.toByteArray(), charset))
        .append(text, at, text.length())
        .toString();
  }

  private static byte[] bytes(String encoding, String payload) {
    InputStream in =
        new ByteArrayInputStream(payload.replace("_", "=20").replace(" ", "=20").getBytes(UTF_8));
    try {
      return encoding.equalsIgnoreCase("q")
          ? new QuotedPrintableInputStream(in).readAllBytes()
          : org.apache.commons.codec.binary.Base64.decodeBase64(payload);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
