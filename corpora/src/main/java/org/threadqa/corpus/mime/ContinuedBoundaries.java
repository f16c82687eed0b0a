package org.threadqa.corpus.mime;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.net.URLDecoder;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.stream.DefaultFieldBuilder;
import org.apache.james.mime4j.stream.NameValuePair;
import org.apache.james.mime4j.stream.RawField;
import org.apache.james.mime4j.stream.RawFieldParser;
import org.apache.james.mime4j.util.ContentUtil;

/** Gives mime4j a plain boundary where the sender has continued or encoded it (RFC 2231). */
final class ContinuedBoundaries extends DefaultFieldBuilder {
  private static final Pattern PIECE = Pattern.compile("(?i)boundary\\*(\\d{1,4})?(\\*)?");

  ContinuedBoundaries() {
    super(-1);
  }

  @Override
  public RawField build() throws MimeException {
    RawField field = super.build();
    if (!field.getName().equalsIgnoreCase("content-type") || field.getBody().indexOf('*') < 0) {
      return field;
    }
    SortedMap<Integer, String> pieces = new TreeMap<>();
    for (NameValuePair parameter : RawFieldParser.DEFAULT.parseRawBody(field).getParams()) {
      Matcher name = PIECE.matcher(parameter.getName());
      if (name.matches() && parameter.getValue() != null) {
        boolean encoded = parameter.getName().endsWith("*");
        pieces.put(
            NumberUtils.toInt(name.group(1)),
            encoded ? decode(parameter.getValue()) : parameter.getValue());
      }
    }
    if (pieces.isEmpty()) {
      return field;
    }
    String line =
        "Content-Type: "
            + field.getBody()
            + "; boundary=\""
            + String.join("", pieces.values())
            + "\"";
    return RawFieldParser.DEFAULT.parseField(ContentUtil.encode(line));
  }

  /** Decodes a value such as us-ascii'en'a%3Db. */
  private static String decode(String value) {
    return URLDecoder.decode(
        value.replaceFirst("^[\\w-]*'[\\w-]*'", "").replace("+", "%2B"), US_ASCII);
  }
}
