package org.threadqa.corpus.threading;

import java.io.Serializable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Whom and when a message says that it quotes: "At 9:05, Ana Ruiz wrote:", or a block of fields.
 *
 * @param minute the minute of the hour, or -1
 */
record Attribution(WordHashes words, int minute) implements Serializable {
  private static final Attribution NONE = new Attribution(WordHashes.NONE, -1);

  private static final int MAX_WORDS = 12;
  private static final int MAX_LENGTH = 240;
  private static final Pattern TIME = Pattern.compile("\\d:([0-5]\\d)");

  /** Zones differ by whole quarters of an hour. */
  private static final int ZONE_MINUTES = 15;

  static Attribution of(String text) {
    if (text.isEmpty()) {
      return NONE;
    }
    int limit = Math.min(text.length(), MAX_LENGTH);
    Matcher time = TIME.matcher(text).region(0, limit);
    return new Attribution(
        WordHashes.of(text, 0, limit, MAX_WORDS),
        time.find() ? Integer.parseInt(time.group(1)) : -1);
  }

  boolean isGiven() {
    return !words.isEmpty();
  }

  /** Whether a message may be the one whose time is given. Some programs give that of receipt. */
  boolean fits(long epochSecond) {
    return minute >= 0 && Math.floorMod(minute - epochSecond / 60, ZONE_MINUTES) <= 1;
  }
}
