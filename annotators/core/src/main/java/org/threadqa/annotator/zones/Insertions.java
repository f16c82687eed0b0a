package org.threadqa.annotator.zones;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.Spans;
import org.threadqa.cas.ZoneKind;
import org.threadqa.quoting.Attributions;
import org.threadqa.quoting.HeaderBlocks;
import org.threadqa.quoting.QuotePrefix;

/**
 * Finds the writer's words within quotes. Text in a quote that the quoted message does not hold is
 * the replier's own, even on the line of the question that it answers.
 */
final class Insertions {
  private static final Pattern SENTENCE_END = Pattern.compile("[.?!][\"')*]*(?=\\s)");

  /** Fewer repeated words may be chance. */
  private static final int SHORTEST_QUOTE = 4;

  private static final int LONGEST_INDENT = 6;

  private static final Pattern ITEM_NUMBER = Pattern.compile("\\W*\\d[.)]");
  private static final Pattern CITING = Pattern.compile("ask(?:s|ed)|quot(?:e|es|ed|ing)|reads");

  /** A sentence, or the part of one that stands on a line. */
  private record Piece(Line line, int from, int to, Line text) {}

  private final List<Piece> own = new ArrayList<>();
  private final List<Piece> pending = new ArrayList<>();
  private final boolean textOutside;

  /** The last piece that the quoted message holds. */
  private @Nullable Piece held;

  /** How many words the quoted message holds in a row, up to that piece. */
  private int heldWords;

  /** Whether the quote opens with text that the thread lacks, and so is of some other message. */
  private boolean foreign;

  private boolean begun;

  private Insertions(boolean textOutside) {
    this.textOutside = textOutside;
  }

  /** Parts a reply's own words from the quoted ones, and tells whether that changed any line. */
  static boolean cutOut(List<Line> lines, EarlierText earlier) {
    List<Line> quoted = lines.stream().filter(Insertions::isOutermostQuote).toList();
    Map<Line, List<Line>> cuts = new HashMap<>();
    if (quoted.stream()
        .anyMatch(line -> line.repeat.isFromWriter() || line.head().contains("? "))) {
      Insertions found =
          new Insertions(
              lines.stream().anyMatch(line -> line.kind == null && line.shape().isProse()));
      Piece above = null;
      for (Piece piece : sentences(quoted, earlier)) {
        if (above != null
            && !above.line.equals(piece.line)
            && !above.line.isRightAbove(piece.line)) {
          found.interrupt();
        }
        found.read(piece);
        above = piece;
      }
      found.close(false);
      found.cut(cuts);
    }
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).kind == null && lines.get(i).repeat.repeated() > 0) {
        cutCopiedQuestion(
            lines.get(i), i > 0 && lines.get(i - 1).kind == ZoneKind.QUOTE, earlier, cuts);
      }
    }
    return replace(lines, cuts);
  }

  /** A message that answers none quotes nobody, so a question behind marks is only indented. */
  static boolean unindent(List<Line> lines) {
    Map<Line, List<Line>> cuts = new HashMap<>();
    for (int first = 1; first < lines.size(); first++) {
      Line above = lines.get(first - 1);
      if (above.kind != null || !isOutermostQuote(lines.get(first)) || cites(above)) {
        continue;
      }
      int end = first;
      while (end < lines.size() && lines.get(end).kind == ZoneKind.QUOTE) {
        end++;
      }
      List<Line> run = lines.subList(first, end);
      if (run.size() <= LONGEST_INDENT
          && run.stream().allMatch(line -> isOutermostQuote(line) && !cites(line))
          && run.stream().anyMatch(Insertions::asks)
          && !HeaderBlocks.opensMarked(run)) {
        Insertions indented = new Insertions(true);
        run.forEach(line -> indented.own.addAll(piecesOf(line)));
        indented.cut(cuts);
      }
    }
    return replace(lines, cuts);
  }

  /** A "?" that opens a word is a garbled quotation mark, and so is the next. */
  private static boolean asks(Line line) {
    return line.last() == '?' && line.shape().isWordy() && !line.text.contains(" ?");
  }

  private static boolean cites(Line line) {
    List<String> words = line.shape().words();
    return Attributions.hasVerb(words) || words.stream().anyMatch(CITING.asMatchPredicate());
  }

  private static boolean isOutermostQuote(Line line) {
    if (line.kind != ZoneKind.QUOTE || line.given || line.bulk) {
      return false;
    }
    int mark = QuotePrefix.afterMark(line.text, 0, line.text.length());
    return QuotePrefix.length(line.text) <= Spans.trimBegin(line.text, mark, line.text.length());
  }

  /** The sentences of some lines, each with what it repeats. */
  private static List<Piece> sentences(List<Line> lines, EarlierText earlier) {
    List<Piece> pieces = lines.stream().flatMap(line -> piecesOf(line).stream()).toList();
    earlier.compare(EarlierText.Hashed.of(pieces.stream().map(Piece::text).toList()));
    return pieces;
  }

  private static List<Piece> piecesOf(Line line) {
    List<Piece> pieces = new ArrayList<>();
    Matcher end = SENTENCE_END.matcher(line.text);
    for (int from = QuotePrefix.length(line.text); from < line.text.length(); ) {
      int to = end.find(from) ? end.end() : line.text.length();
      Line text = line.piece(from, to);
      if (text != null) {
        pieces.add(new Piece(line, from, to, text));
      }
      from = to;
    }
    return pieces;
  }

  private void read(Piece piece) {
    Repeat repeat = piece.text.repeat;
    if (repeat.words() == 0) {
      return;
    }
    if (!repeat.isMostly()
        && !(repeat.words() < SHORTEST_QUOTE && repeat.opens() && repeat.closes())) {
      pending.add(piece);
      return;
    }
    Repeat.Source source = repeat.source();
    Repeat.Source before = held == null ? null : held.text.repeat.source();
    // A sentence of two or three words is known by its ends alone, which tell no source.
    boolean written = source == null || repeat.isFromWriter();
    foreign |= !begun && pending.stream().anyMatch(other -> other.text.shape().isProse());
    begun = true;
    int inRow = pending.isEmpty() && held != null ? heldWords : 0;
    close(written && (source == null || before == null || source.message() == before.message()));
    held = written ? piece : null;
    heldWords = inRow + repeat.words();
  }

  /** A deeper quote or the writer's text comes between, and a wrapped quote spills words there. */
  private void interrupt() {
    foreign |= !begun && pending.stream().anyMatch(other -> other.text.shape().isProse());
    close(false);
    held = null;
  }

  /**
   * Decides on the new text since the last quoted piece.
   *
   * @param enclosed whether the quoted message goes on below it
   */
  private void close(boolean enclosed) {
    if (held != null && !pending.isEmpty() && !foreign && endsSentence(held.text)) {
      Piece quoted = held;
      List<Piece> added = enclosed ? pending : pending.subList(0, paragraphEnd());
      boolean onSameLine = added.get(0).line.equals(quoted.line);
      boolean answers =
          quoted.text.last() == '?' && (enclosed || onSameLine || !textOutside || !own.isEmpty());
      boolean comments =
          (enclosed || (onSameLine && !own.isEmpty())) && added.get(0).text.shape().isProse();
      // Whole lines within an unmarked quote have been judged already.
      if ((answers || comments)
          && (onSameLine || quoted.line.isMarked())
          && isTyped(added.get(0).text)) {
        added.stream()
            .filter(piece -> onSameLine || !piece.text.matches(ITEM_NUMBER))
            .forEach(own::add);
      }
    }
    pending.clear();
  }

  private boolean endsSentence(Line quoted) {
    return quoted.last() == '?'
        ? asks(quoted) && (quoted.repeat.closes() || heldWords >= SHORTEST_QUOTE)
        : quoted.repeat.closes()
            && heldWords >= SHORTEST_QUOTE
            && ".!:".indexOf(quoted.last()) >= 0;
  }

  private int paragraphEnd() {
    int end = 1;
    while (end < pending.size() && pending.get(end).text.follows(pending.get(end - 1).text)) {
      end++;
    }
    return end;
  }

  /** Clients add links and stand-ins for pictures to a quote, and writers add "[snip]". */
  private static boolean isTyped(Line text) {
    boolean bracketed = "<[(".indexOf(text.first()) >= 0 && ">])".indexOf(text.last()) >= 0;
    return !bracketed
        && "<=".indexOf(text.first()) < 0
        && !text.looksLikeCode()
        && !text.shape().words().contains("snip");
  }

  /** Notes the pieces into which each line with own words falls. */
  private void cut(Map<Line, List<Line>> cuts) {
    Map<Line, List<Piece>> byLine =
        own.stream()
            .collect(Collectors.groupingBy(Piece::line, LinkedHashMap::new, Collectors.toList()));
    Line unfinished = null;
    for (Map.Entry<Line, List<Piece>> entry : byLine.entrySet()) {
      Line line = entry.getKey();
      List<Line> parts = new ArrayList<>();
      int at = 0;
      for (Piece piece : entry.getValue()) {
        // The mark within a wrapped sentence gets no zone, which would end the sentence.
        boolean wrapped =
            unfinished != null
                && piece.from == QuotePrefix.length(line.text)
                && piece.text.follows(unfinished);
        if (!wrapped) {
          addQuoted(parts, line, at, piece.from);
        }
        at = piece.to;
        piece.text.repeat = Repeat.NONE;
        parts.add(piece.text);
        unfinished = ".?!:".indexOf(piece.text.last()) < 0 ? piece.text : null;
      }
      addQuoted(parts, line, at, line.text.length());
      cuts.put(line, parts);
    }
  }

  private static void addQuoted(List<Line> parts, Line line, int from, int to) {
    Line quoted = from < to ? line.piece(from, to) : null;
    if (quoted != null) {
      quoted.kind = ZoneKind.QUOTE;
      Repeat.Source source = line.repeat.source();
      quoted.repeat = source == null ? Repeat.NONE : new Repeat(1, 1, source, false, false);
      parts.add(quoted);
    }
  }

  /** A writer may copy a question without any mark, and answer on the same line. */
  private static void cutCopiedQuestion(
      Line line, boolean belowQuote, EarlierText earlier, Map<Line, List<Line>> cuts) {
    if (!line.head().contains("? ") || line.isMarked()) {
      return;
    }
    List<Piece> pieces = sentences(List.of(line), earlier);
    Line question = pieces.get(0).text;
    Repeat repeat = question.repeat;
    if (pieces.size() > 1
        && asks(question)
        && repeat.isWhole()
        && repeat.closes()
        && (repeat.opens() || belowQuote)
        && !pieces.get(1).text.repeat.isWhole()) {
      question.kind = ZoneKind.QUOTE;
      cuts.put(
          line,
          List.of(
              question,
              Objects.requireNonNull(line.piece(pieces.get(1).from, line.text.length()))));
    }
  }

  private static boolean replace(List<Line> lines, Map<Line, List<Line>> cuts) {
    if (cuts.isEmpty()) {
      return false;
    }
    List<Line> whole = List.copyOf(lines);
    lines.clear();
    whole.forEach(line -> lines.addAll(cuts.getOrDefault(line, List.of(line))));
    return true;
  }
}
