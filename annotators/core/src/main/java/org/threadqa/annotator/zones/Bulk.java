package org.threadqa.annotator.zones;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Splits a text into lines, and folds what a huge one holds of logs and dumps into a few. So the
 * cost of zones and sentences is bounded by what a person writes, not by what a person pastes.
 */
final class Bulk {
  /** A shorter text is left as it is. */
  private static final int SHORTEST = 1 << 17;

  /** So many characters at each end of a text are always read. */
  private static final int EDGE = 1 << 14;

  /** So many characters at each end of a huge line are read. */
  private static final int LINE_EDGE = 1 << 11;

  /** Header blocks and short remarks stand within this many lines below a blank one. */
  private static final int PARAGRAPH_START = 10;

  private static final int MOST_LINES = 2000;

  private final List<Line> lines = new ArrayList<>();
  private final int middleBegin;
  private final int middleEnd;
  private int linesLeft = MOST_LINES;
  private int questionsLeft = MOST_LINES;
  private int inParagraph;
  private @Nullable Line foldStart;
  private int foldEnd;

  private Bulk(int begin, int end) {
    middleBegin = begin + EDGE;
    middleEnd = end - EDGE;
  }

  static List<Line> lines(String document, int begin, int end) {
    if (end - begin < SHORTEST) {
      return Line.split(document, begin, end);
    }
    Bulk bulk = new Bulk(begin, end);
    Line.forEach(document, begin, end, bulk::add);
    bulk.endFold();
    return bulk.lines;
  }

  private void add(Line line) {
    inParagraph = line.blanksBefore > 0 ? 0 : inParagraph + 1;
    if (line.text.length() > EDGE) {
      addHuge(line);
    } else if (line.end <= middleBegin || line.begin >= middleEnd || mayBeWritten(line)) {
      keep(line);
    } else {
      fold(line);
    }
  }

  private void addHuge(Line line) {
    int length = line.text.length();
    int head = line.text.lastIndexOf(' ', LINE_EDGE) + 1;
    int space = line.text.indexOf(' ', length - LINE_EDGE);
    int tail = space < 0 ? length : space;
    if (line.isMarked() || linesLeft <= 0) {
      fold(line);
      return;
    }
    // The two ends weigh as much as this many ordinary lines.
    linesLeft -= LINE_EDGE / 32;
    Optional.ofNullable(line.piece(0, head)).ifPresent(this::keep);
    Optional.ofNullable(line.piece(head, tail)).ifPresent(this::fold);
    Optional.ofNullable(line.piece(tail, length)).ifPresent(this::keep);
  }

  private boolean mayBeWritten(Line line) {
    int weight = 1 + line.text.length() / 100;
    if (questionsLeft > 0 && line.text.indexOf('?') > 0 && line.shape().isProse()) {
      questionsLeft -= weight;
      return true;
    }
    if (linesLeft > 0
        && (inParagraph < PARAGRAPH_START
            || (Character.isLetter(line.first())
                && line.shape().isProse()
                && line.shape().digits() == 0))) {
      linesLeft -= weight;
      return true;
    }
    return false;
  }

  private void keep(Line line) {
    endFold();
    lines.add(line);
  }

  private void fold(Line line) {
    foldStart = foldStart == null ? line : foldStart;
    foldEnd = line.end;
  }

  private void endFold() {
    if (foldStart != null) {
      lines.add(foldStart.reaching(foldEnd));
      foldStart = null;
    }
  }
}
