package org.threadqa.annotator.zones;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.Spans;
import org.threadqa.cas.ZoneKind;
import org.threadqa.quoting.TextLine;

/** A line that is not blank, and what zoning has learned of it so far. */
final class Line extends TextLine {
  final int begin;
  final int end;
  final boolean endsInSpace;

  /** Null while the line may still be the writer's prose. */
  @Nullable ZoneKind kind;

  /** Whether the reader has zoned it already. */
  boolean given;

  /** What it repeats of earlier messages. */
  Repeat repeat = Repeat.NONE;

  /** Whether it stands below a signature delimiter, which leaves no doubt. */
  boolean certain;

  /**
   * Whether it stands for a long stretch of machine output, of which {@link #text} is the start.
   */
  final boolean bulk;

  private final String document;
  private @Nullable Boolean code;

  private Line(String document, int begin, int textEnd, int end) {
    super(
        document.substring(begin, textEnd),
        indentAt(document, begin),
        blanksAbove(document, begin));
    this.document = document;
    this.begin = begin;
    this.end = end;
    this.bulk = textEnd < end;
    this.endsInSpace = document.startsWith(" ", end);
  }

  static Line of(String document, int begin, int end) {
    return new Line(document, begin, end, end);
  }

  /** The lines from this one up to an offset, as one. */
  Line reaching(int offset) {
    return new Line(document, begin, Math.min(end, begin + head().length()), offset);
  }

  /** A piece of this line, by offsets in its text, or null if that is blank. */
  @Nullable Line piece(int from, int to) {
    int padding = text.length() == end - begin ? 0 : document.substring(begin, end).indexOf(text);
    if (padding < 0) {
      return null;
    }
    int offset = begin + padding;
    int first = Spans.trimBegin(document, from == 0 ? begin : offset + from, offset + to);
    int last = to == text.length() ? end : Spans.trimEnd(document, first, offset + to);
    return first < offset + to ? of(document, first, last) : null;
  }

  /** Whether it starts on the line below another's end, or on the same. */
  boolean follows(Line above) {
    int newline = document.indexOf('\n', above.end);
    return newline < 0 || newline >= begin || document.lastIndexOf('\n', begin) == newline;
  }

  /** Whether only blank lines and bare quote marks part it from a line below. */
  boolean isRightAbove(Line below) {
    return document
        .substring(end, below.begin)
        .chars()
        .allMatch(c -> c == '>' || Spans.isBlank((char) c));
  }

  static List<Line> split(String document, int begin, int end) {
    List<Line> lines = new ArrayList<>();
    forEach(document, begin, end, lines::add);
    return lines;
  }

  static void forEach(String document, int begin, int end, Consumer<Line> action) {
    for (int start = begin; start < end; ) {
      int newline = document.indexOf('\n', start);
      int stop = newline < 0 ? end : Math.min(end, newline);
      int first = Spans.trimBegin(document, start, stop);
      if (first < stop) {
        action.accept(of(document, first, Spans.trimEnd(document, first, stop)));
      }
      start = stop + 1;
    }
  }

  private static int indentAt(String document, int begin) {
    int start = begin;
    while (start > 0
        && document.charAt(start - 1) != '\n'
        && Spans.isBlank(document.charAt(start - 1))) {
      start--;
    }
    return begin - start + (document.charAt(start) == '\t' ? 3 : 0);
  }

  private static int blanksAbove(String document, int begin) {
    int breaks = 0;
    for (int i = begin - 1; i >= 0 && Spans.isBlank(document.charAt(i)); i--) {
      breaks += document.charAt(i) == '\n' ? 1 : 0;
    }
    return Math.max(0, breaks - 1);
  }

  /** Gives this kind to those of the lines that have none yet. */
  static void mark(List<Line> lines, ZoneKind kind) {
    for (Line line : lines) {
      if (line.kind == null) {
        line.kind = kind;
      }
    }
  }

  /** Each stretch of lines that have no kind yet. */
  static List<List<Line>> openRuns(List<Line> lines) {
    return runs(lines, line -> line.kind == null);
  }

  static List<List<Line>> runs(List<Line> lines, Predicate<Line> member) {
    List<List<Line>> runs = new ArrayList<>();
    int first = 0;
    for (int i = 0; i <= lines.size(); i++) {
      if (i == lines.size() || !member.test(lines.get(i))) {
        if (first < i) {
          runs.add(lines.subList(first, i));
        }
        first = i + 1;
      }
    }
    return runs;
  }

  @Override
  public boolean isZoned() {
    return kind != null;
  }

  @Override
  public boolean isRepeated() {
    return repeat.isWhole();
  }

  /** Whether it was sent as part of this message's own text, which includes its footers. */
  boolean isOwn() {
    return kind == null
        || !(kind.isBorrowed() || kind == ZoneKind.HEADER || kind == ZoneKind.TITLE);
  }

  boolean signsOff() {
    return kind == ZoneKind.CLOSING || kind == ZoneKind.SIGNATURE;
  }

  /** Whether it reads as code without regard to its neighbours. */
  boolean looksLikeCode() {
    if (code == null) {
      code = CodeLines.isCode(head(), shape());
    }
    return code;
  }
}
