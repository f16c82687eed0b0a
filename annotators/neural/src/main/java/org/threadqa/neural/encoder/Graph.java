package org.threadqa.neural.encoder;

import org.jspecify.annotations.Nullable;

/**
 * The operations that a network is written in. A value is a matrix with a row for each word piece
 * or span. Operations with weights find them by name.
 *
 * @param <T> a value: a tensor where the graph is computed, a name where it is only laid out
 */
interface Graph<T> {
  float NORM_EPSILON = 1e-12f;

  T input(Input input);

  /** Multiplies by {@code NAME.weight}, of shape inputs by outputs, and adds {@code NAME.bias}. */
  T linear(String name, T value);

  /** Layer normalisation. */
  T norm(String name, T value);

  T gelu(T value);

  T add(T left, T right);

  /** The product of each pair of elements. */
  T multiply(T left, T right);

  T matrixProduct(T left, T right);

  /** The columns of one matrix, and then those of the other. */
  T join(T left, T right);

  /** Scaled dot-product attention. The bias, if any, is added to each head's scores. */
  T attention(T queries, T keys, T values, int heads, @Nullable T bias);

  /** Zeroes some elements, in training alone. */
  default T dropout(T value) {
    return value;
  }
}
