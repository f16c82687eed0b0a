package org.threadqa.neural.encoder;

/** An excerpt with what the network should make of it. */
public interface Lesson {
  Excerpt excerpt();

  /**
   * How wrong the scores of the excerpt's rows are.
   *
   * @param gradient zeros in the shape of the scores, to fill with the loss's derivatives
   */
  double loss(Tensor scores, Tensor gradient);
}
