package org.threadqa.corpus.history;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.threadqa.quoting.Introduction;
import org.threadqa.quoting.TextLine;

/** The lines of one message in a history, as they are collected. */
final class Part {
  private static final int LONGEST_OWN = 6000;
  private static final int LONGEST_QUOTE = 1500;

  /** The number of marks before its own lines. */
  final int depth;

  final @Nullable Part quoter;
  final Quoted.Relation relation;
  Citation citation;

  /** Its place among the messages that are recovered, or -1. */
  int place = -1;

  boolean quotesAny;

  private final StringBuilder text = new StringBuilder();
  private final StringBuilder own = new StringBuilder();
  private final StringBuilder quote = new StringBuilder();
  private String attribution = "";
  private boolean interleaved;

  /** What it quotes. That is kept only where own text follows, which may answer it. */
  private final List<MarkedLine> pending = new ArrayList<>();

  Part(int depth, @Nullable Part quoter, Quoted.Relation relation, Citation citation) {
    this.depth = depth;
    this.quoter = quoter;
    this.relation = relation;
    this.citation = citation;
  }

  boolean isEmpty() {
    return own.isEmpty() && text.isEmpty();
  }

  /** Whether enough of it is known: its writer, and its date or some words. */
  boolean isMessage() {
    return citation.namesWriter()
        && (citation.date() != null || own.chars().anyMatch(Character::isLetterOrDigit));
  }

  boolean hasQuote() {
    return !quote.isEmpty();
  }

  /** Adds a line of its own, or of a quote in it that names no writer. */
  void add(MarkedLine line) {
    if (line.depth == depth) {
      line.appendContentTo(own, LONGEST_OWN);
      interleaved |= quotesAny || hasQuote();
    } else if (line.depth == depth + 1) {
      line.appendContentTo(quote, LONGEST_QUOTE);
    }
    if (quoter == null) {
      return;
    }
    pending.forEach(quoted -> quoted.appendTo(text, depth));
    pending.clear();
    line.appendTo(text, depth);
    if (line.depth == depth && relation != Quoted.Relation.REMOTE) {
      line.appendContentTo(quoter.quote, LONGEST_QUOTE);
    }
    if (quoter.quoter != null && quoter.depth < depth) {
      quoter.pending.add(line);
    }
  }

  /** Notes the lines with which it introduces a message that is quoted at this depth. */
  void introduce(List<MarkedLine> lines, int quotedDepth) {
    quotesAny = true;
    if (attribution.isEmpty()) {
      attribution =
          TextLine.joined(
              lines.stream().filter(line -> !Introduction.isRule(line)).limit(6).toList());
    }
    if (quoter != null && quotedDepth > depth) {
      pending.addAll(lines);
    }
  }

  /**
   * Of a quoted message that names whom it quotes in turn, the parent is known without a search.
   */
  Outline outline() {
    return quoter != null && quotesAny
        ? new Outline(own.toString(), "", "", interleaved)
        : new Outline(own.toString(), quote.toString(), attribution, interleaved);
  }

  String text() {
    return text.toString();
  }
}
