package org.threadqa.neural.encoder;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.index.NDIndex;
import java.util.Random;

/**
 * Dropout by windows into one random mask. PyTorch's own draws from a generator that all threads
 * share, so its results would depend on timing.
 */
final class Dropout {
  private static final int MASK_SIZE = 1 << 20;

  private final NDArray mask;

  Dropout(NDManager manager, double share, Random random) {
    float[] values = new float[MASK_SIZE];
    for (int i = 0; i < values.length; i++) {
      values[i] = random.nextDouble() < share ? 0 : (float) (1 / (1 - share));
    }
    mask = manager.create(values);
  }

  NDArray apply(NDArray value, Random random) {
    long begin = random.nextLong(MASK_SIZE - value.size());
    NDArray window =
        mask.get(value.getManager(), new NDIndex().addSliceDim(begin, begin + value.size()));
    return value.mul(window.reshape(value.getShape()));
  }
}
