package org.threadqa.quoting;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.threadqa.text.Phrases;
import org.threadqa.text.Words;

/** A field of the block that a client puts above a quoted message, in any language. */
public enum HeaderField {
  FROM,
  DATE,
  TO,
  COPY,
  SUBJECT,
  OTHER;

  private static final int LONGEST_NAME = 16;
  private static final Map<String, HeaderField> NAMES =
      Phrases.grouped(HeaderField.class, "header-fields.txt", HeaderField::valueOf);

  /** The field with which a line starts, if any. */
  public static @Nullable HeaderField of(String line) {
    int colon = colonIn(line);
    List<String> words = colon == 0 ? List.of() : Words.of(line.substring(0, colon));
    if (words.isEmpty() || words.size() > 2 || isSentBy(line)) {
      return null;
    }
    return NAMES.getOrDefault(String.join(" ", words), NAMES.get(words.get(0)));
  }

  /** The offset of the colon after a field's name, known or not, or 0. */
  public static int colonIn(String line) {
    int limit = Math.min(line.length(), LONGEST_NAME);
    int colon = 0;
    while (colon < limit && line.charAt(colon) != ':' && line.charAt(colon) != '：') {
      colon++;
    }
    return colon == limit || QuotePrefix.afterMark(line, 0, line.length()) > 0 ? 0 : colon;
  }

  /** Lotus Notes names the list or the assistant below the sender. */
  public static boolean isSentBy(String line) {
    return line.startsWith("Sent by:");
  }

  boolean listsRecipients() {
    return this == TO || this == COPY || this == OTHER;
  }
}
