package org.threadqa.annotator.zones;

import java.util.List;
import org.threadqa.cas.ZoneKind;
import org.threadqa.quoting.HeaderBlocks;
import org.threadqa.quoting.QuotePrefix;
import org.threadqa.quoting.Shape;

/** Finds quotes by the marks before their lines: "&gt;", "|", ":" and "Name&gt;". */
final class QuoteMarks {
  private QuoteMarks() {}

  /**
   * Marks each stretch of prefixed lines as a quote, unless it is a console session or a table.
   *
   * @param reply whether the message answers another, by its headers
   */
  static void mark(List<Line> lines, boolean reply) {
    int first = 0;
    boolean quoting = false;
    boolean headed = false;
    while (first < lines.size()) {
      if (lines.get(first).kind != null || !lines.get(first).isMarked()) {
        first++;
        continue;
      }
      int end = first + 1;
      while (end < lines.size() && continues(lines, first, end)) {
        end++;
      }
      List<Line> run = lines.subList(first, end);
      boolean introduced = first > 0 && lines.get(first - 1).kind == ZoneKind.ATTRIBUTION;
      headed |= HeaderBlocks.opensMarked(run);
      if (introduced || headed || isQuote(run, reply || quoting)) {
        Line.mark(run, ZoneKind.QUOTE);
        quoting = true;
      }
      first = end;
    }
    markSpilledParagraphs(lines);
    markSpilledWords(lines);
  }

  private static boolean continues(List<Line> lines, int first, int index) {
    Line line = lines.get(index);
    return line.kind == null
        && line.blanksBefore == 0
        && line.first() == lines.get(first).first()
        && line.isMarked();
  }

  private static boolean isQuote(List<Line> run, boolean reply) {
    int prose = 0;
    int code = 0;
    int boxed = 0;
    for (Line line : run) {
      if ((line.repeat.isMostly() && line.repeat.words() >= 3) || isNested(line)) {
        return true;
      }
    }
    for (Line line : run) {
      String content = line.head().substring(QuotePrefix.length(line.head()));
      Shape shape = Shape.of(content);
      if (CodeLines.isCode(content, shape)) {
        code++;
      } else if (shape.isProse() || (shape.plain() >= 2 && content.endsWith("?"))) {
        prose++;
      }
      boxed += content.indexOf('|') >= 0 ? 1 : 0;
      if (prose > code + 3 && boxed == 0) {
        break;
      }
    }
    if (run.get(0).first() != '>') {
      return boxed == 0 && prose > code;
    }
    return reply ? code == 0 || prose > 0 : prose > code || (code == 0 && run.size() > 2);
  }

  /** A console's prompt is at most "&gt;&gt;&gt;", with no space within. */
  private static boolean isNested(Line line) {
    return line.text.startsWith("> >")
        || line.text.startsWith(">> >")
        || line.text.startsWith(">>> >")
        || line.text.startsWith(">>>>");
  }

  /** Some clients mark each paragraph once and wrap it afterwards. A bare mark ends it. */
  private static void markSpilledParagraphs(List<Line> lines) {
    for (int i = 1; i < lines.size(); i++) {
      Line above = lines.get(i - 1);
      boolean opens = i == 1 || above.blanksBefore > 0 || lines.get(i - 2).text.equals(">");
      if (!opens
          || above.kind != ZoneKind.QUOTE
          || !above.isMarked()
          || above.repeat.isWhole()
          || ".?!:".indexOf(above.last()) >= 0
          || !Character.isLowerCase(lines.get(i).first())) {
        continue;
      }
      int end = i;
      while (end < lines.size()
          && lines.get(end).kind == null
          && lines.get(end).blanksBefore == 0
          && lines.get(end - 1).text.length() >= QuotePrefix.FULL_LINE) {
        end++;
      }
      if (end < lines.size()
          && lines.get(end).blanksBefore == 0
          && lines.get(end).text.equals(">")) {
        Line.mark(lines.subList(i, end), ZoneKind.QUOTE);
      }
    }
  }

  /** A client that wraps a quote again leaves the last words of a line on one without a mark. */
  private static void markSpilledWords(List<Line> lines) {
    for (int i = 1; i < lines.size(); i++) {
      Line line = lines.get(i);
      Line above = lines.get(i - 1);
      if (line.kind != null || line.blanksBefore > 0 || above.kind != ZoneKind.QUOTE) {
        continue;
      }
      Line below = i + 1 < lines.size() ? lines.get(i + 1) : null;
      boolean enclosed = below != null && below.blanksBefore == 0 && below.kind == ZoneKind.QUOTE;
      boolean spilled = enclosed && QuotePrefix.spills(above.text, line.first());
      boolean known = above.repeat.isWhole();
      if (known ? line.repeat.isWhole() || (spilled && line.repeat.words() <= 1) : spilled) {
        line.kind = ZoneKind.QUOTE;
      }
    }
  }
}
