package org.threadqa.quoting;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.Spans;

/** A line that is not blank. */
public class TextLine {
  /** Patterns read no further into a line than this, so that a huge one costs little. */
  private static final int HEAD = 400;

  /** Its text without what only pads it. */
  public final String text;

  public final int indent;
  public final int blanksBefore;

  private @Nullable Shape shape;

  public TextLine(String trimmed, int indent, int blanksBefore) {
    this.text = withoutPadding(withoutDirection(trimmed));
    this.indent = indent;
    this.blanksBefore = blanksBefore;
  }

  /** The index after the last line of the paragraph that holds this one. */
  public static int paragraphEnd(List<? extends TextLine> lines, int index) {
    int end = index + 1;
    while (end < lines.size() && lines.get(end).blanksBefore == 0) {
      end++;
    }
    return end;
  }

  /** The start of each line, with a space between. */
  public static String joined(List<? extends TextLine> lines) {
    return lines.stream().map(TextLine::head).collect(Collectors.joining(" "));
  }

  public String head() {
    return text.length() <= HEAD ? text : text.substring(0, HEAD);
  }

  public char first() {
    return text.charAt(0);
  }

  public char last() {
    return text.charAt(text.length() - 1);
  }

  public Shape shape() {
    if (shape == null) {
      shape = Shape.of(head());
    }
    return shape;
  }

  /** Whether it starts with a quote mark. */
  public boolean isMarked() {
    return QuotePrefix.afterMark(text, 0, text.length()) > 0;
  }

  /** Whether it is known to be other than the writer's prose. */
  public boolean isZoned() {
    return false;
  }

  /** Whether an earlier message is known to hold it too. */
  public boolean isRepeated() {
    return false;
  }

  public boolean matches(Pattern pattern) {
    return text.length() <= HEAD && pattern.matcher(text).matches();
  }

  public boolean startsWith(Pattern pattern) {
    return pattern.matcher(head()).lookingAt();
  }

  public boolean contains(Pattern pattern) {
    return pattern.matcher(head()).find();
  }

  /** Clients put a right-to-left line between marks that nobody sees. */
  private static String withoutDirection(String line) {
    return line.charAt(line.length() - 1) == '\u202C'
        ? StringUtils.strip(line, "\u202A\u202B\u202C")
        : line;
  }

  /** A line of nothing but padding reads as a rule. */
  private static String withoutPadding(String line) {
    int begin = 0;
    int end = line.length();
    while (begin < end) {
      if (isEncodedBlank(line, begin)) {
        begin += 3;
      } else if (Spans.isBlank(line.charAt(begin)) || isGarbledBlank(line, begin)) {
        begin++;
      } else {
        break;
      }
    }
    while (end - begin > 3
        && isEncodedBlank(line, end - 3)
        && !Character.isLetterOrDigit(line.charAt(end - 4))) {
      end -= 3;
    }
    return begin < end ? line.substring(begin, Spans.trimEnd(line, begin, end)) : "-";
  }

  /** Quoted-printable white space, which stays in the text when a gateway drops the header. */
  private static boolean isEncodedBlank(String line, int offset) {
    return line.startsWith("=09", offset) || line.startsWith("=20", offset);
  }

  /** Archives write "?" for the no-break spaces that indent a line. */
  private static boolean isGarbledBlank(String line, int offset) {
    return line.charAt(offset) == '?'
        && offset + 1 < line.length()
        && "? [>".indexOf(line.charAt(offset + 1)) >= 0;
  }
}
