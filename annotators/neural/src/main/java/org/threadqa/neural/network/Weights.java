package org.threadqa.neural.network;

import ai.djl.Device;
import ai.djl.engine.Engine;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import org.threadqa.neural.NativeLibraries;

/** Named tensors in native memory, stored in the safetensors format. */
public final class Weights implements AutoCloseable {
  private final NDManager manager =
      NativeLibraries.start(() -> Engine.getEngine("PyTorch").newBaseManager(Device.cpu()));
  private final Map<String, NDArray> tensors = new LinkedHashMap<>();
  private final Map<String, Double> spreads = new LinkedHashMap<>();

  /** Adds a tensor of zeros, which {@link #randomize} fills from {@code [-spread, spread]}. */
  public NDArray add(String name, double spread, long... shape) {
    NDArray tensor = manager.zeros(new Shape(shape));
    tensor.setName(name);
    tensors.put(name, tensor);
    spreads.put(name, spread);
    return tensor;
  }

  /** Adds a tensor with these values. */
  public void add(String name, float[] values, long[] shape) {
    NDArray tensor = add(name, 0, shape);
    try (NDManager scratch = scratch()) {
      assign(tensor, scratch.create(values, tensor.getShape()));
    }
  }

  public Collection<NDArray> tensors() {
    return tensors.values();
  }

  /**
   * A place for the tensors of one computation. DJL gives a result to the manager of its left
   * operand, so a weight must never be one: the result would live as long as the model.
   */
  public NDManager scratch() {
    return manager.newSubManager();
  }

  public void randomize(long seed) {
    Random random = new Random(seed);
    tensors.forEach(
        (name, tensor) -> {
          double spread = spreads.getOrDefault(name, 0.0);
          float[] values = new float[(int) tensor.size()];
          for (int i = 0; i < values.length; i++) {
            values[i] = (float) (spread * (2 * random.nextDouble() - 1));
          }
          try (NDManager scratch = scratch()) {
            assign(tensor, scratch.create(values, tensor.getShape()));
          }
        });
  }

  public byte[] encode(DataType precision) {
    try (NDManager scratch = scratch()) {
      NDList stored = new NDList();
      tensors.forEach(
          (name, tensor) -> {
            NDArray copy =
                scratch.create(tensor.toFloatArray(), tensor.getShape()).toType(precision, false);
            copy.setName(name);
            stored.add(copy);
          });
      return stored.encode(NDList.Encoding.SAFETENSORS);
    }
  }

  /**
   * Sets all tensors to the values that {@link #encode} stored.
   *
   * @throws IllegalArgumentException if they are those of another network
   */
  public void decode(byte[] bytes) {
    try (NDManager scratch = scratch()) {
      NDList stored = NDList.decode(scratch, bytes);
      tensors.forEach(
          (name, tensor) -> {
            NDArray values = stored.get(name);
            if (values == null || !values.getShape().equals(tensor.getShape())) {
              throw new IllegalArgumentException(
                  "no tensor %s of shape %s".formatted(name, tensor.getShape()));
            }
            assign(tensor, values);
          });
    }
  }

  /** NDArray.set would make PyTorch print a deprecation warning on the user's terminal. */
  private static void assign(NDArray tensor, NDArray values) {
    tensor.muli(0).addi(values);
  }

  @Override
  public void close() {
    manager.close();
  }
}
