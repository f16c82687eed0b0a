package org.threadqa.neural.encoder;

import java.util.Arrays;

/** Numbers in row-major order. */
@SuppressWarnings("ArrayRecordComponent") // Tensors are large, and never compared.
public record Tensor(float[] values, long... shape) {
  public static Tensor zeros(long... shape) {
    return new Tensor(new float[(int) Arrays.stream(shape).reduce(1, Math::multiplyExact)], shape);
  }

  /** The length of the last axis. */
  public int columns() {
    return (int) shape[shape.length - 1];
  }

  public int rows() {
    return values.length / columns();
  }

  public float get(int row, int column) {
    return values[row * columns() + column];
  }

  public void set(int row, int column, double value) {
    values[row * columns() + column] = (float) value;
  }
}
