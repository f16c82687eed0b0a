package org.threadqa.text;

import java.util.List;
import org.threadqa.cas.Spans;

/** Finds web addresses, whose dots and question marks are no punctuation. */
public final class Urls {
  private static final List<String> STARTS =
      List.of("http://", "https://", "www.", "ftp://", "mailto:", "file:/");

  /** The word that stands for any address. */
  public static final String PLACEHOLDER = "_url_";

  private Urls() {}

  /** Whether an address starts at this offset. */
  public static boolean startsAt(String text, int offset) {
    int first = text.charAt(offset) | 0x20;
    if (first != 'h' && first != 'w' && first != 'f' && first != 'm') {
      return false;
    }
    for (String start : STARTS) {
      if (text.regionMatches(true, offset, start, 0, start.length())) {
        return true;
      }
    }
    return false;
  }

  /** The end of the address that starts at this offset, without the punctuation after it. */
  public static int endOf(String text, int offset) {
    int end = offset;
    while (end < text.length()
        && !Spans.isBlank(text.charAt(end))
        && "<>\"".indexOf(text.charAt(end)) < 0) {
      end++;
    }
    while (end > offset + 1 && ".,;:!?)]'".indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    return end;
  }
}
