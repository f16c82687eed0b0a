package org.threadqa.neural.encoder;

import static java.util.Objects.requireNonNull;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.jni.JniUtils;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.threadqa.neural.network.Weights;

/** The gradients of some lessons. Several can be computed at once, each on a thread of its own. */
final class Backpropagation implements AutoCloseable {
  private final NDManager manager;
  private final Map<String, NDArray> leaves = new HashMap<>();
  private double loss;

  /** The leaves share the weights' memory, but each gathers a gradient of its own. */
  Backpropagation(Weights weights) {
    manager = weights.scratch();
    for (NDArray weight : weights.tensors()) {
      NDArray leaf = weight.stopGradient();
      leaf.attach(manager);
      leaf.setRequiresGradient(true);
      leaves.put(weight.getName(), leaf);
    }
  }

  /** Adds a lesson's gradients, with the excerpt standing in for its own. */
  void add(Lesson lesson, Excerpt excerpt, UnaryOperator<NDArray> dropout) {
    // DJL's gradient collector allows one thread in a JVM, whereas PyTorch's mode is per thread.
    JniUtils.setGradMode(true);
    try (NDManager scratch = manager.newSubManager()) {
      NDArray scores = SpanNetwork.scores(new TorchGraph(scratch, leaves, excerpt, dropout));
      long[] shape = scores.getShape().getShape();
      Tensor gradient = Tensor.zeros(shape);
      loss += lesson.loss(new Tensor(scores.toFloatArray(), shape), gradient);
      JniUtils.backward(
          (PtNDArray) scores,
          (PtNDArray) scratch.create(gradient.values(), scores.getShape()),
          false,
          false);
    } finally {
      JniUtils.setGradMode(false);
    }
  }

  double loss() {
    return loss;
  }

  NDArray gradient(NDArray weight) {
    return requireNonNull(leaves.get(weight.getName())).getGradient();
  }

  @Override
  public void close() {
    manager.close();
  }
}
