package org.threadqa.quoting;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.threadqa.text.Patterns;
import org.threadqa.text.Phrases;

/**
 * The lines with which a mail client introduces another message: an attribution such as "On Monday,
 * Ana wrote:", a rule such as "Original Message", or a block of header fields.
 *
 * @param end the index after its last line
 * @param forward whether it announces a forwarded message
 * @param certain whether only a client would write it, so that unmarked text below it is borrowed
 */
public record Introduction(int end, boolean forward, boolean certain) {
  private static final Pattern RULE =
      Patterns.ignoringCase(
          "[-_=*?\\s]*(?:%s|(?<forward>%s))[-_=*:\\s]*"
              .formatted(
                  Phrases.anyOf(Introduction.class, "reply-rules.txt"),
                  Phrases.anyOf(Introduction.class, "forward-rules.txt")));

  private static final Pattern GROUPWISE =
      Patterns.of(
          """
          >>> [^>].*\\d[/.-]\\d\\d?[/.-]\\d.*\\d ?(?:[AaPp][Mm] ?)?>>>|>>> On \\d.*, in message .* wrote:
          """);
  private static final Pattern SUPERCITE = Pattern.compile(">>>>> \"[^\"]+\" == .*");

  /** The introduction that starts at this line, if one does. */
  public static @Nullable Introduction at(List<? extends TextLine> lines, int index) {
    TextLine line = lines.get(index);
    if (line.first() == '>') {
      return line.text.startsWith(">>>") ? withArrows(lines, index) : markedRule(lines, index);
    }
    if (line.isMarked()) {
      return null;
    }
    if ("-_=*?".indexOf(line.first()) >= 0 || line.text.length() < 40) {
      Matcher rule = RULE.matcher(line.head());
      if (mayBeRule(line) && rule.matches()) {
        return new Introduction(endOfRule(lines, index), rule.group("forward") != null, true);
      }
    }
    int end = Math.max(HeaderBlocks.endOf(lines, index), Tickets.historyEnd(lines, index));
    return end > index ? new Introduction(end, false, true) : Attributions.at(lines, index);
  }

  /** Whether a line is a rule such as "Original Message". */
  public static boolean isRule(TextLine line) {
    return mayBeRule(line) && RULE.matcher(line.head()).matches();
  }

  /** Some clients mark the rule, and nothing below it. */
  private static @Nullable Introduction markedRule(List<? extends TextLine> lines, int index) {
    TextLine line = lines.get(index);
    boolean alone =
        "-=".indexOf(line.last()) >= 0
            && index + 1 < lines.size()
            && !lines.get(index + 1).isMarked()
            && (index == 0 || !lines.get(index - 1).isMarked());
    return alone && RULE.matcher(line.head().substring(1)).matches()
        ? new Introduction(endOfFields(lines, index + 1), false, true)
        : null;
  }

  /** GroupWise and Emacs start an attribution with what looks like quote marks. */
  private static @Nullable Introduction withArrows(List<? extends TextLine> lines, int index) {
    TextLine line = lines.get(index);
    if (line.matches(SUPERCITE)) {
      return new Introduction(index + 1, false, false);
    }
    int end = index + 1;
    if (end < lines.size()
        && lines.get(end).blanksBefore == 0
        && !lines.get(end).isMarked()
        && !line.text.endsWith(">>>")
        && line.last() != ':') {
      end++;
    }
    String text = TextLine.joined(lines.subList(index, end));
    boolean closed = text.endsWith(">>>") || text.endsWith(":");
    // A marked line right above makes it part of a deep quote.
    boolean within = index > 0 && line.blanksBefore == 0 && lines.get(index - 1).isMarked();
    return closed && !within && GROUPWISE.matcher(text).matches()
        ? new Introduction(end, false, true)
        : null;
  }

  /** A rule may be wrapped, and header fields or an attribution may follow it. */
  private static int endOfRule(List<? extends TextLine> lines, int index) {
    int next = index + 1;
    if (next < lines.size()
        && lines.get(next).blanksBefore == 0
        && lines.get(next).text.endsWith("-----")
        && !lines.get(index).text.endsWith("-----")) {
      next++;
    }
    return endOfFields(lines, next);
  }

  private static int endOfFields(List<? extends TextLine> lines, int index) {
    int end = HeaderBlocks.endAfterRule(lines, index);
    Introduction attribution =
        end == index && index < lines.size() && !lines.get(index).isMarked()
            ? Attributions.at(lines, index)
            : null;
    return attribution == null ? end : attribution.end();
  }

  private static boolean mayBeRule(TextLine line) {
    return "-_=*?".indexOf(line.first()) >= 0 || line.last() == ':' || line.text.endsWith("essage");
  }
}
