package org.threadqa.annotator.segments;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.threadqa.cas.Spans;
import org.threadqa.text.WordList;
import org.threadqa.text.Words;

/** Splits a text at its line ends, and tells a hard wrap from a break that the writer meant. */
public final class Lines {
  /** No mail client wraps before this column. */
  private static final int NARROWEST_WRAP = 58;

  /** No mail client wraps after this column, so a longer line ends where its writer ended it. */
  private static final int WIDEST_WRAP = 130;

  private static final Pattern BULLET =
      Pattern.compile(
          "(?:[-*•·o+]|\\(?(?:\\d{1,2}|[a-hA-H]|[ivx]{1,4})(?:\\.?\\)|\\.))\\s+(?=\\S)");

  private static final Pattern LOWER_CASE_WORD =
      Pattern.compile("[\\p{Ll}']++(?:[,.?!]?$|[,.?!]? +\\p{L})");

  /** No sentence ends in one of these. */
  private static final Set<String> LEADING_WORDS =
      WordList.of("the a an of to and or for with from by at");

  private Lines() {}

  /** The lines that are not blank, trimmed. */
  static List<Span> of(String text) {
    List<Span> lines = new ArrayList<>();
    for (int begin = 0; begin < text.length(); ) {
      int newline = text.indexOf('\n', begin);
      int end = newline < 0 ? text.length() : newline;
      int first = Spans.trimBegin(text, begin, end);
      if (first < end) {
        lines.add(new Span(first, Spans.trimEnd(text, first, end)));
      }
      begin = end + 1;
    }
    return lines;
  }

  /** Whether this word needs another after it. */
  static boolean leadsOn(String word) {
    return LEADING_WORDS.contains(word);
  }

  /** Whether a blank line stands between two spans. */
  static boolean parted(String text, Span line, Span next) {
    return breaksBetween(text, line, next) > 1;
  }

  private static int breaksBetween(String text, Span line, Span next) {
    int breaks = 0;
    for (int i = line.end(); i < next.begin(); i++) {
      breaks += text.charAt(i) == '\n' ? 1 : 0;
    }
    return breaks;
  }

  /** The offset after the bullet or item number at this offset, which is itself if it has none. */
  public static int afterBullet(String text, int offset) {
    boolean word =
        offset + 2 < text.length()
            && Character.isLetter(text.charAt(offset + 1))
            && Character.isLetter(text.charAt(offset + 2));
    if (word) {
      return offset;
    }
    Matcher bullet = BULLET.matcher(text).region(offset, text.length());
    return bullet.lookingAt() ? bullet.end() : offset;
  }

  /** Whether a sentence may run from this line into the next, whatever stands between them. */
  static boolean goesOn(String text, Span line, Span next) {
    return parted(text, line, next) ? wrapsOverBlank(text, line, next) : wraps(text, line, next);
  }

  /** Whether the next line goes on with this one. */
  public static boolean wraps(String text, Span line, Span next) {
    if (afterBullet(text, next.begin()) > next.begin()) {
      return false;
    }
    char last = text.charAt(line.end() - 1);
    char first = text.charAt(next.begin());
    if (!Character.isLetterOrDigit(first) && first == text.charAt(line.begin()) && first != '"') {
      return false;
    }
    if (isTableRow(text, line) && isTableRow(text, next)) {
      return false;
    }
    boolean full = isFull(text, line, next);
    boolean complete = Character.isLetterOrDigit(last) && !Words.isStop(lastWord(text, line));
    if (complete
        && Openers.startsRequest(text, next.begin())
        && (Character.isUpperCase(first) || !(full || Openers.startsWithWh(text, line.begin())))) {
      return false;
    }
    if (last == ',' || (Character.isLowerCase(first) && ".?!:".indexOf(last) < 0)) {
      return true;
    }
    return (full && last != ':') || leadsOn(lastWord(text, line));
  }

  /** Whether the first word of the next line would not have fitted on this one. */
  private static boolean isFull(String text, Span line, Span next) {
    int wordEnd = next.begin();
    while (wordEnd < next.end() && !Spans.isBlank(text.charAt(wordEnd))) {
      wordEnd++;
    }
    int width = line.end() - text.lastIndexOf('\n', line.begin()) - 1;
    return width + 1 + wordEnd - next.begin() > NARROWEST_WRAP && width < WIDEST_WRAP;
  }

  private static boolean isTableRow(String text, Span line) {
    return line.in(text).indexOf('\t') >= 0;
  }

  private static String lastWord(String text, Span line) {
    int begin = line.end();
    while (begin > line.begin() && !Spans.isBlank(text.charAt(begin - 1))) {
      begin--;
    }
    return text.substring(begin, line.end());
  }

  /** Whether a sentence runs on below one blank line, as where a gateway doubled each line end. */
  private static boolean wrapsOverBlank(String text, Span line, Span next) {
    char last = text.charAt(line.end() - 1);
    return (Character.isLetter(last) || last == ',')
        && breaksBetween(text, line, next) == 2
        && isFull(text, line, next)
        && LOWER_CASE_WORD.matcher(text).region(next.begin(), next.end()).lookingAt()
        && wraps(text, line, next);
  }
}
