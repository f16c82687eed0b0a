package org.threadqa.pipeline.evaluation;

import java.util.EnumSet;
import java.util.Set;
import org.threadqa.pipeline.evaluation.Counts.Kind;

/** The figures that {@code evaluate} reports. */
public enum Metric {
  QUESTION_PRECISION("Question precision", Kind.FOUND_RIGHTLY, Kind.FOUND, Kind.FOUND),
  QUESTION_RECALL("Question recall", Kind.FOUND_RIGHTLY, Kind.QUESTIONS, Kind.QUESTIONS),
  QUESTION_F1("Question F1", Kind.FOUND_RIGHTLY, Kind.FOUND, Kind.QUESTIONS),
  NON_INTERROGATIVE_RECALL(
      "Non-interrogative recall",
      Kind.NON_INTERROGATIVE_FOUND,
      Kind.NON_INTERROGATIVE,
      Kind.NON_INTERROGATIVE),
  FORM_ACCURACY("Form accuracy", Kind.FORM_RIGHT, Kind.FOUND_RIGHTLY, Kind.FOUND_RIGHTLY),
  PAIR_PRECISION("Pair precision", Kind.PAIRS_RIGHT, Kind.PAIRS, Kind.PAIRS),
  PAIR_RECALL("Pair recall", Kind.PAIRS_RIGHT, Kind.ANSWERED, Kind.ANSWERED),
  PAIR_F1("Pair F1", Kind.PAIRS_RIGHT, Kind.PAIRS, Kind.ANSWERED),
  STATUS_ACCURACY("Open or answered", Kind.STATUS_RIGHT, Kind.FOUND_RIGHTLY, Kind.FOUND_RIGHTLY),
  CONFIDENT_PRECISION(
      "Precision above 0.8",
      Kind.CONFIDENT_LINKS_RIGHT,
      Kind.CONFIDENT_LINKS,
      Kind.CONFIDENT_LINKS),
  WHOLE_PASSAGES("Whole passages", Kind.PASSAGES_WHOLE, Kind.PASSAGES, Kind.PASSAGES),
  PASSAGE_LENGTH(
      "Passage length ratio", Kind.PASSAGE_WORDS_FOUND, Kind.PASSAGE_WORDS, Kind.PASSAGE_WORDS),
  WAITING_F1("Waiting F1", Kind.WAITING_RIGHTLY, Kind.WAITING, Kind.ASKING),
  BULK_SHARE(
      "Questions from bulk mail", Kind.FOUND_IN_BULK, Kind.FOUND_WITH_KIND, Kind.FOUND_WITH_KIND);

  /** These need labels that not every corpus has. */
  private static final Set<Metric> OPTIONAL = EnumSet.range(WHOLE_PASSAGES, BULK_SHARE);

  private final String title;
  private final Kind right;
  private final Kind whole;
  private final Kind otherWhole;

  /**
   * The right cases over the mean of two wholes, which is F1 where those are the found and the
   * true.
   */
  Metric(String title, Kind right, Kind whole, Kind otherWhole) {
    this.title = title;
    this.right = right;
    this.whole = whole;
    this.otherWhole = otherWhole;
  }

  public String title() {
    return title;
  }

  /** Whether it is reported for these counts. */
  public boolean appliesTo(Counts counts) {
    return !OPTIONAL.contains(this) || counts.get(whole) + counts.get(otherWhole) > 0;
  }

  /** The figure, or 0 where there is nothing to count. */
  public double of(Counts counts) {
    return counts.get(right) == 0
        ? 0
        : 2 * counts.get(right) / (counts.get(whole) + counts.get(otherWhole));
  }
}
