package org.threadqa.neural.network;

import java.util.Random;
import java.util.SplittableRandom;

/** Independent streams of chance from one seed. */
public final class Seeds {
  private Seeds() {}

  /** Random's first values are alike for seeds that are alike, so the seed is scrambled. */
  public static Random random(long seed, int stream) {
    return new Random(new SplittableRandom((seed << 32) + stream).nextLong());
  }
}
