package org.threadqa.corpus.threading;

import java.util.List;
import org.threadqa.corpus.history.History;
import org.threadqa.corpus.history.Quoted;
import org.threadqa.corpus.message.Mail;

/** What threading needs to know of a message's text. Copies of the message share it. */
public final class TextSummary {
  private static final WordSet NO_WORDS = WordSet.of("");

  final TextSketch sketch;
  final WordSet words;
  final long[] margins;
  final List<Quotation> history;

  /**
   * @param history the quoted messages that are to be recovered
   */
  public TextSummary(Mail mail, History parts, List<Quotation> history) {
    sketch = new TextSketch(parts.outline(), false);
    words =
        WordSet.of(parts.outline().own().isEmpty() ? mail.body().text() : parts.outline().own());
    margins = Boilerplate.hashes(parts.margins());
    this.history = List.copyOf(history);
  }

  /** A quoted message has no copies to be told from. */
  TextSummary(Quoted quoted) {
    sketch = new TextSketch(quoted.outline(), true);
    words = NO_WORDS;
    margins = Boilerplate.NONE;
    history = List.of();
  }
}
