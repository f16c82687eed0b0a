package org.threadqa.neural.encoder;

import static java.util.Objects.requireNonNull;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.nn.norm.LayerNorm;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Computes a network on one excerpt in floats, so that gradients can flow back through it. */
final class TorchGraph implements Graph<NDArray> {
  private final NDManager scratch;
  private final Map<String, NDArray> weights;
  private final Excerpt excerpt;
  private final UnaryOperator<NDArray> dropout;

  TorchGraph(
      NDManager scratch,
      Map<String, NDArray> weights,
      Excerpt excerpt,
      UnaryOperator<NDArray> dropout) {
    this.scratch = scratch;
    this.weights = weights;
    this.excerpt = excerpt;
    this.dropout = dropout;
  }

  @Override
  public NDArray input(Input input) {
    Tensor tensor = excerpt.tensor(input);
    return scratch.create(tensor.values(), new Shape(tensor.shape())).squeeze(0);
  }

  @Override
  public NDArray linear(String name, NDArray value) {
    return value.matMul(weight(name + ".weight")).addi(weight(name + ".bias"));
  }

  @Override
  public NDArray norm(String name, NDArray value) {
    NDArray gain = weight(name + ".weight");
    return LayerNorm.layerNorm(value, gain.getShape(), gain, weight(name + ".bias"), NORM_EPSILON)
        .head();
  }

  @Override
  public NDArray gelu(NDArray value) {
    return Activation.gelu(value);
  }

  @Override
  public NDArray add(NDArray left, NDArray right) {
    return left.add(right);
  }

  @Override
  public NDArray multiply(NDArray left, NDArray right) {
    return left.mul(right);
  }

  @Override
  public NDArray matrixProduct(NDArray left, NDArray right) {
    return left.matMul(right);
  }

  @Override
  public NDArray join(NDArray left, NDArray right) {
    return left.concat(right, 1);
  }

  @Override
  public NDArray attention(
      NDArray queries, NDArray keys, NDArray values, int heads, @Nullable NDArray bias) {
    Shape shape = queries.getShape();
    Shape split = new Shape(shape.get(0), heads, shape.get(1) / heads);
    // DJL frees a plain number's tensor before the backward pass needs it.
    NDArray scale = scratch.create((float) (1 / Math.sqrt((double) split.get(2))));
    NDArray scores =
        queries
            .mul(scale)
            .reshape(split)
            .transpose(1, 0, 2)
            .matMul(keys.reshape(split).transpose(1, 2, 0));
    return (bias == null ? scores : scores.add(bias))
        .softmax(-1)
        .matMul(values.reshape(split).transpose(1, 0, 2))
        .transpose(1, 0, 2)
        .reshape(shape);
  }

  @Override
  public NDArray dropout(NDArray value) {
    return dropout.apply(value);
  }

  private NDArray weight(String name) {
    return requireNonNull(weights.get(name), name);
  }
}
