package org.threadqa.annotator.zones;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.threadqa.cas.ZoneKind;
import org.threadqa.quoting.QuotePrefix;
import org.threadqa.text.WordList;
import org.threadqa.text.Words;

/**
 * Gives back to the writer what only looks like a signature or a footer: a postscript, a list, and
 * what was announced or asked for.
 */
final class OwnWords {
  private static final Pattern POSTSCRIPT =
      Pattern.compile(
          "\\W{0,2}(?:(?i:p\\.? ?(?:[ps]\\.?)?s|btw|n\\.?b)[.:,;) -]|(?i:one (?:more|other|last) (?:thing|question)|by the way|oh,? and|i (?:nearly |almost )?forgot)\\b)");
  private static final Pattern ITEM = Pattern.compile("([-*•+]|\\d\\d?[.)]) +[\\p{L}\\d]");
  private static final Set<String> DETAILS =
      WordList.of("address addresses contact details phone telephone number reach");

  /** The content words of each question in the last message that asked any. */
  private List<Set<String>> questions = List.of();

  void noteQuestions(List<Line> zoned) {
    List<Set<String>> asked =
        zoned.stream()
            .filter(line -> line.last() == '?' && line.kind != null && line.kind.canAsk())
            .limit(20)
            .map(
                line ->
                    line.shape().words().stream()
                        .filter(Words::isContent)
                        .collect(Collectors.toSet()))
            .toList();
    questions = asked.isEmpty() ? questions : asked;
  }

  /** Takes the kind from the lines that are the writer's after all. */
  void reclaim(List<Line> lines) {
    boolean signedOff = false;
    boolean written = false;
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      if (isTaken(line)) {
        boolean atEndOfText = !signedOff && !line.certain && !line.shape().isRule();
        if (isPostscript(lines, i)
            || (atEndOfText && (isInList(lines, i) || isWanted(lines, i, written)))) {
          reopen(lines, i);
        }
      }
      written |= line.kind == null;
      signedOff =
          line.kind != null
              && line.kind != ZoneKind.GREETING
              && line.isOwn()
              && (signedOff || written || line.shape().isRule());
    }
  }

  private static boolean isTaken(Line line) {
    return !line.given && (line.signsOff() || line.kind == ZoneKind.FOOTER);
  }

  /** A postscript that was in an earlier signature too is part of that signature. */
  private static boolean isPostscript(List<Line> lines, int index) {
    Line line = lines.get(index);
    return line.startsWith(POSTSCRIPT)
        && line.shape().functionWords() > 0
        && !line.repeat.isWhole()
        && (line.blanksBefore > 0
            || index == 0
            || lines.get(index - 1).text.length() < QuotePrefix.FULL_LINE);
  }

  /** "- B" is a sign-off, but not beside "- A". */
  private static boolean isInList(List<Line> lines, int index) {
    Line line = lines.get(index);
    if (line.kind == ZoneKind.FOOTER || !line.startsWith(ITEM)) {
      return false;
    }
    Line above = index > 0 && line.blanksBefore == 0 ? lines.get(index - 1) : null;
    Line below =
        index + 1 < lines.size() && lines.get(index + 1).blanksBefore == 0
            ? lines.get(index + 1)
            : null;
    return Stream.of(above, below)
        .anyMatch(
            other -> other != null && other.kind != ZoneKind.FOOTER && other.startsWith(ITEM));
  }

  private boolean isWanted(List<Line> lines, int index, boolean belowText) {
    Line line = lines.get(index);
    if (line.repeat.isWhole() && line.repeat.words() > 3) {
      return false;
    }
    if (line.kind == ZoneKind.FOOTER) {
      return line.shape().isWordy() && questions.stream().anyMatch(asked -> echoes(line, asked));
    }
    if (Salutations.isClosing(line)
        || Line.paragraphEnd(lines.subList(0, Math.min(lines.size(), index + 2)), index)
            == index + 1) {
      return false;
    }
    boolean asked = questions.stream().anyMatch(words -> !Collections.disjoint(words, DETAILS));
    Line above = index > 0 ? lines.get(index - 1) : null;
    if (above != null && above.kind == null && above.last() == ':') {
      return asked || !Collections.disjoint(above.shape().words(), DETAILS);
    }
    return asked && !belowText;
  }

  private static boolean echoes(Line line, Set<String> asked) {
    long shared = asked.stream().filter(line.shape().words()::contains).count();
    return shared > 0 && shared * 2 >= asked.size() && line.shape().functionWords() >= 2;
  }

  /** Reopens the rest of a paragraph, up to a rule or a closing. */
  private static void reopen(List<Line> lines, int index) {
    boolean footer = lines.get(index).kind == ZoneKind.FOOTER;
    int at = index;
    do {
      lines.get(at++).kind = null;
    } while (at < lines.size()
        && lines.get(at).blanksBefore == 0
        && isTaken(lines.get(at))
        && (footer || lines.get(at).kind != ZoneKind.FOOTER)
        && !lines.get(at).shape().isRule()
        && !Salutations.isClosing(lines.get(at)));
  }
}
