package org.threadqa.annotator.zones;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.threadqa.cas.ZoneKind;
import org.threadqa.quoting.Introduction;
import org.threadqa.quoting.Tickets;

/** Marks what a message took from others: quotes, forwards, and the lines that introduce them. */
final class Quotes {
  /** An unmarked repeat of fewer words may be chance, or the writer's own phrase. */
  private static final int SHORTEST_REPEAT = 5;

  private static final Set<ZoneKind> PROSE =
      EnumSet.of(ZoneKind.BODY, ZoneKind.QUOTE, ZoneKind.FORWARD);

  private Quotes() {}

  static void mark(List<Line> lines, Letter letter) {
    Line.openRuns(lines).stream()
        .limit(1)
        .forEach(
            top ->
                Line.mark(
                    top.subList(0, Tickets.preamble(top, letter.sender().names())),
                    ZoneKind.FOOTER));
    markIntroduced(lines, letter);
    QuoteMarks.mark(lines, letter.isReply());
    Line.openRuns(lines).forEach(Quotes::markRepeats);
  }

  private static void markIntroduced(List<Line> lines, Letter letter) {
    int index = 0;
    while (index < lines.size()) {
      Introduction introduction =
          lines.get(index).kind == null ? Introduction.at(lines, index) : null;
      if (introduction == null) {
        index++;
        continue;
      }
      boolean forward = introduction.forward() || letter.isForward();
      List<Line> rest = lines.subList(introduction.end(), lines.size());
      boolean marked = !rest.isEmpty() && rest.get(0).first() != '|' && rest.get(0).isMarked();
      Line.mark(lines.subList(index, introduction.end()), ZoneKind.ATTRIBUTION);
      if (introduction.certain() && !rest.isEmpty() && !marked && !isBarred(rest)) {
        boolean ownTextAbove =
            lines.subList(0, index).stream()
                .anyMatch(line -> line.kind == null && line.shape().chunks() > 3);
        markUnmarked(rest, forward ? ZoneKind.FORWARD : ZoneKind.QUOTE, ownTextAbove);
        if (!forward && lines.stream().allMatch(line -> line.kind != null)) {
          unfold(rest, letter);
        }
        return;
      }
      index = introduction.end();
    }
  }

  private static boolean isBarred(List<Line> rest) {
    Line first = rest.get(0);
    return first.first() == '|' && (first.last() != '|' || first.text.length() == 1);
  }

  /** All below the introduction is borrowed, except what the thread shows to be written into it. */
  private static void markUnmarked(List<Line> rest, ZoneKind kind, boolean ownTextAbove) {
    Set<Line> inserted = insertions(rest, ownTextAbove);
    for (Line line : rest) {
      if (line.kind == null && !inserted.contains(line)) {
        line.kind = kind;
      }
    }
  }

  /** A reply is not empty. Where it quotes its parent, what the thread does not hold is its own. */
  private static void unfold(List<Line> rest, Letter letter) {
    List<Line> fresh = new ArrayList<>();
    int quoted = 0;
    for (int i = 0; i < rest.size(); i++) {
      Line line = rest.get(i);
      Introduction introduction = Introduction.at(rest, i);
      if (introduction != null) {
        if (quoted == 0 && fresh.stream().anyMatch(above -> above.shape().isProse())) {
          // A message that the thread lacks comes between.
          return;
        }
        i = introduction.end() - 1;
      } else if (line.repeat.isMostly()) {
        boolean ofParent = line.repeat.isFromWriter() && line.repeat.isFrom(letter.parent());
        quoted += ofParent ? line.repeat.words() : 0;
      } else if (!line.given && !line.isMarked()) {
        fresh.add(line);
      }
    }
    if (quoted >= SHORTEST_REPEAT) {
      fresh.forEach(line -> line.kind = null);
    }
  }

  private static Set<Line> insertions(List<Line> rest, boolean ownTextAbove) {
    Line opening =
        rest.stream().filter(line -> line.repeat.words() >= 3).findFirst().orElse(rest.get(0));
    Repeat.Source quoted = opening.repeat.source();
    if (quoted == null || !opening.repeat.isMostly() || !opening.repeat.isFromWriter()) {
      return Set.of();
    }
    Set<Line> inserted = new HashSet<>();
    List<Line> pending = new ArrayList<>();
    for (int i = rest.indexOf(opening); i < rest.size(); i++) {
      Line line = rest.get(i);
      if (!line.repeat.isWhole() && Introduction.at(rest, i) != null) {
        return inserted;
      }
      Repeat.Source source = line.repeat.source();
      if (!line.repeat.isMostly()) {
        if (line.shape().isWordy()) {
          pending.add(line);
        }
      } else if (source != null
          && source.message() == quoted.message()
          && line.repeat.isFromWriter()) {
        inserted.addAll(pending);
        pending.clear();
      } else if (source != null && source.kind().isBorrowed()) {
        break;
      }
    }
    if (!ownTextAbove || !inserted.isEmpty()) {
      inserted.addAll(pending);
    }
    return inserted;
  }

  /** Marks unmarked lines that repeat an earlier message's prose. */
  private static void markRepeats(List<Line> run) {
    int first = 0;
    while (first < run.size()) {
      int end = first;
      int words = 0;
      while (end < run.size()
          && run.get(end).repeat.isWhole()
          && !(end > first && isBriefAnswer(run.get(end - 1), run.get(end)))) {
        Line line = run.get(end++);
        words += line.repeat.isFrom(PROSE) ? line.shape().plain() : 0;
      }
      if (end > first && isCopied(run, first, end, words)) {
        Line.mark(run.subList(first, end), ZoneKind.QUOTE);
      }
      first = Math.max(end, first + 1);
    }
  }

  /** "Yes, it is." below a copied question repeats some earlier answer only by chance. */
  private static boolean isBriefAnswer(Line above, Line line) {
    return above.last() == '?'
        && line.repeat.words() < SHORTEST_REPEAT
        && !Objects.equals(above.repeat.source(), line.repeat.source())
        && line.repeat.isFrom(PROSE);
  }

  private static boolean isCopied(List<Line> run, int first, int end, int words) {
    Line last = run.get(end - 1);
    boolean startsClean = first == 0 || !goesOn(run.get(first - 1), run.get(first));
    boolean endsClean = end == run.size() || !goesOn(last, run.get(end));
    // An answer may take most words of the question, but not a whole sentence with its mark.
    boolean sentences =
        (run.get(first).repeat.opens() || last.last() == '?') && last.repeat.closes();
    boolean asks = last.last() == '?' && words >= 2;
    return end - first > 2
        ? words >= SHORTEST_REPEAT
        : sentences && startsClean && endsClean && (asks || words >= SHORTEST_REPEAT);
  }

  /** Whether one sentence runs over both lines, so that a repeat in one is only a phrase. */
  private static boolean goesOn(Line line, Line next) {
    return next.blanksBefore == 0
        && ".?!:".indexOf(line.last()) < 0
        && Character.isLowerCase(next.first());
  }
}
