package org.threadqa.quoting;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the header fields that Outlook, Lotus Notes and web mail put above a quoted message. */
public final class HeaderBlocks {

  /** How many lines a block may take before its first field, or between two fields. */
  private static final int LEAD_LINES = 4;

  private static final int RECIPIENT_LINES = 120;

  /** More fields than this are a log or a list. */
  private static final int MOST_FIELDS = 16;

  /** The most lines that Lotus Notes takes for a block in two columns. */
  private static final int LONGEST_COLUMNS = 30;

  private static final Pattern TIMESTAMP =
      Pattern.compile(
          "\\d\\d?[/.-]\\d\\d?[/.-]\\d{2,4},?\\s+\\d\\d?:\\d\\d|\\bon \\d\\d?/\\d\\d?/\\d{2,4}$");
  private static final Pattern ONE_LINE =
      Pattern.compile(
          "\\d\\d?:\\d\\d.*\\sTo:\\s.*\\s(?:cc|Subject):|^From:.*\\sTo:\\s.*\\sSubject:");

  private static final Pattern YEAR_AND_TIME =
      Pattern.compile("(?:19|20)\\d\\d(?!\\d).*\\d[:.]\\d\\d");
  private static final Pattern RIGHT_TO = Pattern.compile("\\s{3}To(?::\\s|$)");
  private static final Pattern RIGHT_SUBJECT = Pattern.compile("(?:^|\\s{3})Subject(?::|$)");

  private HeaderBlocks() {}

  /** The index after the block that starts at this line, or that index if none does. */
  static int endOf(List<? extends TextLine> lines, int index) {
    if (lines.get(index).isMarked()) {
      return index;
    }
    int end = knownEnd(lines, index);
    end = end > index ? end : columnsEnd(lines, index);
    return end > index ? end : foreignEnd(lines, index);
  }

  /** Whether these lines with quote marks open with a block, as Outlook once wrote them. */
  public static boolean opensMarked(List<? extends TextLine> marked) {
    Set<HeaderField> seen = EnumSet.noneOf(HeaderField.class);
    for (TextLine line : marked.subList(0, Math.min(marked.size(), MOST_FIELDS))) {
      String text = line.head().substring(QuotePrefix.length(line.head()));
      HeaderField field = text.isEmpty() ? null : HeaderField.of(text);
      if (field != null && Character.isUpperCase(text.charAt(0))) {
        seen.add(field);
      }
    }
    return seen.contains(HeaderField.FROM) && seen.size() >= 3;
  }

  private static int knownEnd(List<? extends TextLine> lines, int index) {
    TextLine line = lines.get(index);
    if (HeaderField.of(line.text) != null) {
      return line.contains(ONE_LINE) ? index + 1 : fieldsEnd(lines, index, index, false);
    }
    if (line.text.contains("To:") && line.contains(ONE_LINE)) {
      return index + 1;
    }
    if (index + 1 < lines.size()
        && isRule(line)
        && HeaderField.of(lines.get(index + 1).text) == HeaderField.FROM) {
      return fieldsEnd(lines, index, index + 1, false);
    }
    return lotusEnd(lines, index);
  }

  /** The index after the fields below a rule such as "Original Message". */
  static int endAfterRule(List<? extends TextLine> lines, int index) {
    for (int i = index; i < Math.min(lines.size(), index + 2); i++) {
      int end = endOf(lines, i);
      if (end > i) {
        return end;
      }
    }
    return index;
  }

  /** Lotus Notes gives the sender and the time no field name: "Ana Reyes", "03/04/2024 09:00". */
  private static int lotusEnd(List<? extends TextLine> lines, int index) {
    int time = -1;
    for (int i = index; i < Math.min(lines.size(), index + LEAD_LINES + 2); i++) {
      TextLine line = lines.get(i);
      HeaderField field = HeaderField.of(line.text);
      if (field != null) {
        return time >= 0 && field == HeaderField.TO ? fieldsEnd(lines, index, i, true) : index;
      }
      if (time < 0
          && i - index < LEAD_LINES - 1
          && line.text.indexOf('/') > 0
          && mayHoldTime(line)
          && line.contains(TIMESTAMP)) {
        time = i;
        boolean bare = Character.isDigit(line.first());
        boolean sender =
            i == index || (bare && (i == index + 1 || HeaderField.isSentBy(lines.get(i - 1).text)));
        if (!sender || (i > index && line.blanksBefore > 1) || isSentence(lines.get(index))) {
          return index;
        }
      } else if (time < 0 && i - index >= 2) {
        return index;
      }
    }
    return index;
  }

  private static boolean isSentence(TextLine line) {
    return line.shape().isProse() && !line.shape().hasMailbox();
  }

  /** Lotus Notes also sets the sender and the time at the left of the other fields. */
  private static int columnsEnd(List<? extends TextLine> lines, int index) {
    TextLine first = lines.get(index);
    boolean apart = first.blanksBefore > 0 || index == 0 || lines.get(index - 1).isZoned();
    if (first.indent < 4 || !apart || first.shape().isProse()) {
      return index;
    }
    int limit = Math.min(lines.size(), index + LONGEST_COLUMNS);
    int to = index;
    while (to < limit && !isRightTo(lines.get(to))) {
      if (++to - index == LEAD_LINES) {
        return index;
      }
    }
    for (int i = to + 1; i < limit; i++) {
      if (lines.get(i).contains(RIGHT_SUBJECT)) {
        return TextLine.paragraphEnd(lines.subList(0, limit), i);
      }
    }
    return index;
  }

  private static boolean isRightTo(TextLine line) {
    return line.text.equals("To") || (line.text.contains("   To") && line.contains(RIGHT_TO));
  }

  /**
   * In any language a block names a sender's address, then a time and an address in either order.
   */
  private static int foreignEnd(List<? extends TextLine> lines, int index) {
    boolean ruled = isRule(lines.get(index));
    int first = ruled ? index + 1 : index;
    int end = first;
    while (end < Math.min(lines.size(), first + MOST_FIELDS)
        && HeaderField.colonIn(lines.get(end).text) > 0
        && (end == first || lines.get(end).blanksBefore == 0)) {
      if (end == first && !lines.get(end).shape().hasMailbox()) {
        return index;
      }
      end++;
    }
    if (end - first < 4) {
      return index;
    }
    List<? extends TextLine> below = lines.subList(first + 1, end);
    boolean block =
        below.stream().anyMatch(line -> line.contains(YEAR_AND_TIME))
            && (ruled || below.stream().anyMatch(line -> line.shape().hasMailbox()));
    return block ? end : index;
  }

  /** Spares the pattern the many lines whose slash is in a web address. */
  private static boolean mayHoldTime(TextLine line) {
    String text = line.head();
    for (int colon = text.indexOf(':', 1); colon > 0; colon = text.indexOf(':', colon + 1)) {
      if (Character.isDigit(text.charAt(colon - 1))) {
        return true;
      }
    }
    return text.contains("on ");
  }

  private static int fieldsEnd(
      List<? extends TextLine> lines, int start, int firstField, boolean dated) {
    Set<HeaderField> seen =
        dated ? EnumSet.of(HeaderField.FROM, HeaderField.DATE) : EnumSet.noneOf(HeaderField.class);
    int end = firstField;
    HeaderField last = null;
    int fields = 0;
    for (int i = firstField; i < lines.size() && fields < MOST_FIELDS; i++) {
      TextLine line = lines.get(i);
      HeaderField field = HeaderField.of(line.text);
      if (field != null
          && !(seen.contains(HeaderField.SUBJECT)
              && line.blanksBefore > 0
              && (field == HeaderField.FROM || seen.contains(field)))) {
        seen.add(field == HeaderField.COPY ? HeaderField.OTHER : field);
        last = field;
        fields++;
        end = i + 1;
        if (field == HeaderField.FROM && line.contains(TIMESTAMP)) {
          seen.add(HeaderField.DATE);
        }
      } else {
        boolean recipients = last != null && last.listsRecipients() && line.blanksBefore == 0;
        boolean done =
            seen.contains(HeaderField.SUBJECT)
                && (line.blanksBefore > 0 || last == HeaderField.SUBJECT);
        if (done && i == end && line.blanksBefore == 0 && endsWrappedSubject(lines, i)) {
          end++;
        }
        if (done || i - end >= (recipients ? RECIPIENT_LINES : 2)) {
          break;
        }
      }
    }
    // "From:" and "To:" alone could be a route, and "Date:" and "Subject:" an agenda.
    boolean addressed = seen.contains(HeaderField.FROM) || seen.contains(HeaderField.TO);
    boolean enough =
        seen.contains(HeaderField.SUBJECT)
            ? seen.size() >= 3
            : seen.size() >= 3 && hasMailbox(lines.subList(start, end));
    // A writer who forwards a message may delete its addresses, but only a client writes "Sent:".
    boolean stripped =
        end - start >= 2
            && seen.contains(HeaderField.SUBJECT)
            && lines.get(firstField).text.startsWith("Sent:")
            && lines.get(firstField).contains(YEAR_AND_TIME);
    return (addressed && enough) || stripped ? end : start;
  }

  private static boolean endsWrappedSubject(List<? extends TextLine> lines, int index) {
    return lines.get(index - 1).text.length() > 60
        && index + 1 < lines.size()
        && lines.get(index + 1).blanksBefore > 0;
  }

  private static boolean hasMailbox(List<? extends TextLine> lines) {
    return lines.stream()
        .anyMatch(line -> line.text.indexOf('@') >= 0 || line.shape().hasMailbox());
  }

  static boolean isRule(TextLine line) {
    return line.text.startsWith("_____") || line.text.startsWith("-----");
  }
}
