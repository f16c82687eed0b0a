package org.threadqa.neural.encoder;

/** The arithmetic of losses on log-odds. */
public final class Logits {
  private Logits() {}

  public static double probability(double logit) {
    return 1 / (1 + Math.exp(-logit));
  }

  /** The logistic loss. */
  public static double loss(double logit, boolean truth) {
    return logSum(0, truth ? -logit : logit);
  }

  /** The derivative of {@link #loss}. */
  public static double slope(double logit, boolean truth) {
    return probability(logit) - (truth ? 1 : 0);
  }

  /** The logarithm of the sum of two numbers that are given as logarithms. */
  public static double logSum(double one, double other) {
    return Math.max(one, other) + Math.log1p(Math.exp(-Math.abs(one - other)));
  }
}
