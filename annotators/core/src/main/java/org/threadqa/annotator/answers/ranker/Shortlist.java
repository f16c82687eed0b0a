package org.threadqa.annotator.answers.ranker;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** What the {@link Screen} makes of one question: a margin for each option, and the best few. */
public final class Shortlist {
  private static final int LONGEST = 6;

  /** An option with less than this share of the odds is out, which spares the encoder. */
  private static final double LEAST_SHARE = 0.03;

  final double[] margins;
  final double openMargin;

  /** The options that stay in, best first. There is at least one. */
  final List<Integer> finalists;

  private final double odds;

  Shortlist(double[] margins, double openMargin) {
    this.margins = margins;
    this.openMargin = openMargin;
    odds = Arrays.stream(margins).map(Math::exp).sum();
    double least =
        Math.min(Math.log(LEAST_SHARE * odds), Arrays.stream(margins).max().orElseThrow());
    finalists =
        IntStream.range(0, margins.length)
            .filter(option -> margins[option] >= least)
            .boxed()
            .sorted(Comparator.comparingDouble(option -> -margins[option]))
            .limit(LONGEST)
            .toList();
  }

  private Shortlist(Shortlist scored, List<Integer> finalists) {
    margins = scored.margins;
    openMargin = scored.openMargin;
    odds = scored.odds;
    this.finalists = finalists;
  }

  /** The same scores with other finalists, of which there must be one at least. */
  public Shortlist keeping(Collection<Integer> options) {
    return new Shortlist(
        this,
        options.stream().sorted(Comparator.comparingDouble(option -> -margins[option])).toList());
  }

  public List<Integer> finalists() {
    return finalists;
  }

  public double margin(int option) {
    return margins[option];
  }

  public double openMargin() {
    return openMargin;
  }

  int best() {
    return finalists.get(0);
  }

  /** An option's part of the odds of all options. */
  public double share(int option) {
    return Math.exp(margins[option]) / odds;
  }

  double logOdds() {
    return Math.log(odds);
  }
}
