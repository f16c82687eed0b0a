package org.threadqa.quoting;

import org.threadqa.cas.Spans;

/** The marks before a quoted line: "&gt;", "|", ":" and "Name&gt;". */
public final class QuotePrefix {
  private static final int LONGEST_NAME = 20;

  /** A line shorter than this was not broken by the wrapping of a quote. */
  public static final int FULL_LINE = 55;

  private QuotePrefix() {}

  /** The length of the marks at the start of a trimmed line, or 0. */
  public static int length(String text) {
    int length = 0;
    while (length < text.length()) {
      int next = afterMark(text, length, text.length());
      if (next == length) {
        break;
      }
      length = Spans.trimBegin(text, next, text.length());
    }
    return length;
  }

  /** The offset after the mark at this offset of a line, which is itself if none stands there. */
  public static int afterMark(String text, int offset, int lineEnd) {
    char first = text.charAt(offset);
    if (first == '>') {
      return offset + 1;
    }
    if (first == '|' || first == ':') {
      boolean alone = offset + 1 == lineEnd || " \t>|".indexOf(text.charAt(offset + 1)) >= 0;
      // Two letters, so that a smiley such as ":D" is no mark.
      boolean word =
          offset + 2 < lineEnd
              && Character.isLetter(text.charAt(offset + 1))
              && Character.isLetter(text.charAt(offset + 2));
      return alone || word ? offset + 1 : offset;
    }
    int end = offset;
    while (end < lineEnd
        && end - offset < LONGEST_NAME
        && (Character.isLetter(text.charAt(end))
            || (end > offset + 1 && isInName(text.charAt(end))))) {
      end++;
    }
    boolean named =
        end > offset
            && end < lineEnd
            && text.charAt(end) == '>'
            && (end + 1 == lineEnd || " \t>".indexOf(text.charAt(end + 1)) >= 0);
    return named ? end + 1 : offset;
  }

  /**
   * Whether a client that wrapped a quote again may have pushed words from one line to the next.
   */
  public static boolean spills(String above, char first) {
    return above.length() >= FULL_LINE
        && ".?!:".indexOf(above.charAt(above.length() - 1)) < 0
        && !Character.isUpperCase(first);
  }

  /** Whether a line ends within an address, so that a "&gt;" on the next is no mark. */
  public static boolean leavesAddressOpen(String line) {
    int open = line.lastIndexOf('<');
    return open >= 0
        && line.indexOf('>', open) < 0
        && (line.indexOf('@', open) > 0 || line.indexOf(" at ", open) > 0);
  }

  private static boolean isInName(char c) {
    return Character.isDigit(c) || c == '-' || c == '_';
  }
}
