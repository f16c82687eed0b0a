package org.threadqa.neural.network;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/** AdamW with clipping by the global norm. DJL's own hides the state that a checkpoint needs. */
public final class AdamW implements AutoCloseable {
  private static final float BETA1 = 0.9f;
  private static final float BETA2 = 0.99f;
  private static final float EPSILON = 1e-8f;
  private static final double LARGEST_NORM = 1;
  private static final float NO_ELEMENT_CLIP = -1;

  private record Slot(NDArray weight, NDArray mean, NDArray variance) {}

  private final Weights moments = new Weights();
  private final List<Slot> slots = new ArrayList<>();
  private final float decay;

  public AdamW(Weights weights, double decay) {
    this.decay = (float) decay;
    for (NDArray weight : weights.tensors()) {
      long[] shape = weight.getShape().getShape();
      slots.add(
          new Slot(
              weight,
              moments.add(weight.getName() + ".mean", 0, shape),
              moments.add(weight.getName() + ".variance", 0, shape)));
    }
  }

  public Weights moments() {
    return moments;
  }

  /** Applies the gradients and clears them. Steps count from 1. */
  public void update(int step, double rate) {
    update(step, name -> rate, NDArray::getGradient);
  }

  /** Applies gradients that were gathered apart from the weights, at a rate for each weight. */
  public void update(int step, ToDoubleFunction<String> rates, UnaryOperator<NDArray> gradientOf) {
    try (NDManager scratch = moments.scratch()) {
      NDList gradients =
          new NDList(slots.stream().map(slot -> gradientOf.apply(slot.weight)).toList());
      gradients.attach(scratch);
      double norm =
          Math.sqrt(
              gradients.stream()
                  .map(NDArray::flatten)
                  .mapToDouble(gradient -> gradient.dot(gradient).getFloat())
                  .sum());
      double correction = Math.sqrt(1 - Math.pow(BETA2, step)) / (1 - Math.pow(BETA1, step));
      for (int i = 0; i < slots.size(); i++) {
        Slot slot = slots.get(i);
        double rate = rates.applyAsDouble(slot.weight.getName());
        slot.weight
            .getNDArrayInternal()
            .adamUpdate(
                new NDList(slot.weight, gradients.get(i), slot.mean, slot.variance),
                new NDList(slot.weight),
                (float) rate,
                (float) (rate * correction),
                decay,
                (float) Math.min(1, LARGEST_NORM / norm),
                NO_ELEMENT_CLIP,
                BETA1,
                BETA2,
                EPSILON,
                false,
                true);
      }
    }
  }

  @Override
  public void close() {
    moments.close();
  }
}
