package org.threadqa.corpus.history;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.Spans;
import org.threadqa.quoting.Introduction;
import org.threadqa.quoting.QuotePrefix;
import org.threadqa.quoting.TextLine;

/** A line of a message without its quote marks, which are counted. */
final class MarkedLine extends TextLine {
  /** What lies below so many lines is taken as it is, so that a huge log costs little. */
  private static final int MOST_LINES = 200_000;

  private static final int LONGEST_READ = 1000;

  /** GroupWise's ">>> Ana 03/04/24 9:00 >>>" and Emacs's ">>>>> "Ana" ==" are no quotes. */
  private static final Pattern ARROWS =
      Pattern.compile(
          "(>>>) (?:[^>].*\\d[/.-]\\d\\d?[/.-]\\d.*|On \\d.*, in message .*)|(>>>>>) \"[^\"]+\" == .*");

  private static final Pattern CLOSED =
      Pattern.compile("(?s)\\d ?(?:[AaPp][Mm] ?)?>>>|\" == |, in message .*wrote:");

  /** The offsets of the whole line in the message. */
  final int begin;

  final int end;

  /** The number of its marks, or of those that it lost when it was wrapped. */
  int depth;

  private final String message;
  private final int content;
  private final int marks;

  private MarkedLine(String message, int begin, int content, int end, int marks, int blanksBefore) {
    super(
        message.substring(
            content, Spans.trimEnd(message, content, Math.min(end, content + LONGEST_READ))),
        content - Spans.trimEnd(message, begin, content) + (message.charAt(begin) == '\t' ? 3 : 0),
        blanksBefore);
    this.message = message;
    this.begin = begin;
    this.content = content;
    this.end = end;
    this.marks = marks;
    depth = marks;
  }

  /** The lines that hold more than marks. */
  static List<MarkedLine> allIn(String message) {
    List<MarkedLine> lines = new ArrayList<>();
    int blanks = 0;
    int next;
    for (int begin = 0; begin < message.length(); begin = next + 1) {
      next = lines.size() == MOST_LINES ? -1 : message.indexOf('\n', begin);
      next = next < 0 ? message.length() : next;
      MarkedLine above = lines.isEmpty() || blanks > 0 ? null : lines.get(lines.size() - 1);
      MarkedLine line = read(message, begin, Spans.trimEnd(message, begin, next), above, blanks);
      blanks = line == null ? blanks + 1 : 0;
      if (line != null) {
        lines.add(line);
      }
    }
    for (int i = 1; i + 1 < lines.size(); i++) {
      if (lines.get(i).isSpilled(lines.get(i - 1), lines.get(i + 1))) {
        lines.get(i).depth = lines.get(i - 1).depth;
      } else if (lines.get(i).isMarkedRule(lines.get(i - 1), lines.get(i + 1))) {
        lines.get(i).depth--;
      }
    }
    return lines;
  }

  private static @Nullable MarkedLine read(
      String message, int begin, int end, @Nullable MarkedLine above, int blanks) {
    int at = Spans.trimBegin(message, begin, end);
    int marks = 0;
    int most =
        above != null && QuotePrefix.leavesAddressOpen(above.text)
            ? above.marks
            : Integer.MAX_VALUE;
    while (at < end && !(marks == most && (end - at < 24 || message.charAt(at) != '>'))) {
      int after = QuotePrefix.afterMark(message, at, end);
      if (after == at) {
        break;
      }
      marks++;
      at = Spans.trimBegin(message, after, end);
    }
    if (at == end) {
      return null;
    }
    for (int arrows = 5; arrows >= 3 && end - at < LONGEST_READ; arrows -= 2) {
      int start = at - 1 - arrows;
      if (marks >= arrows
          && start >= begin
          && ARROWS.matcher(message).region(start, end).matches()
          && isArrowed(message, start, end, above)) {
        return new MarkedLine(message, begin, start, end, marks - arrows, blanks);
      }
    }
    return new MarkedLine(message, begin, at, end, marks, blanks);
  }

  /**
   * A line of a deep quote may hold a date too, but it has its like above, or no closing arrows.
   */
  private static boolean isArrowed(String message, int start, int end, @Nullable MarkedLine above) {
    String around = message.substring(start, Math.min(message.length(), end + 80));
    return (above == null || above.marks < 3) && CLOSED.matcher(around).find();
  }

  /** Some clients mark the rule above a quote, and nothing below it. */
  private boolean isMarkedRule(MarkedLine above, MarkedLine below) {
    return above.depth < depth && below.depth == depth - 1 && Introduction.isRule(this);
  }

  private boolean isSpilled(MarkedLine above, MarkedLine below) {
    return blanksBefore == 0
        && above.depth > depth
        && below.depth >= above.depth
        && above.end - above.begin < LONGEST_READ
        && (below.blanksBefore == 0 || Character.isLowerCase(first()))
        && QuotePrefix.spills(
            message.substring(above.begin, above.end), text.length() < 30 ? ' ' : first());
  }

  /** Appends the line as it stood in a message that is quoted at this depth. */
  void appendTo(StringBuilder text, int level) {
    int at = begin;
    for (int mark = 0; mark < Math.min(level, marks); mark++) {
      at = QuotePrefix.afterMark(message, Spans.trimBegin(message, at, end), end);
    }
    at += at > begin && at < content && message.charAt(at) == ' ' ? 1 : 0;
    if (!text.isEmpty()) {
      text.append("\n".repeat(1 + Math.min(blanksBefore, 2)));
    }
    text.append(message, at, end);
    // The space tells a signature's delimiter from a rule.
    if (this.text.equals("--") && message.startsWith(" ", end)) {
      text.append(' ');
    }
  }

  /** Appends at most so many characters of what follows the marks, and a line end. */
  void appendContentTo(StringBuilder words, int most) {
    if (words.length() < most) {
      words.append(message, content, Math.min(end, content + most)).append('\n');
    }
  }
}
