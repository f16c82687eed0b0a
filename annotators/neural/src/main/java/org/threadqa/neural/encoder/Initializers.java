package org.threadqa.neural.encoder;

import static java.util.Objects.requireNonNull;

import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import com.google.protobuf.ByteString;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Weights as ONNX stores them: as floats, or as bytes with a scale for each column. */
final class Initializers {
  static final String QUANTIZED = "_quantized";
  static final String SCALE = "_scale";

  /** Seven bits: with eight, sums saturate on processors that lack VNNI, and results differ. */
  private static final int LARGEST = 63;

  private Initializers() {}

  static Map<String, TensorProto> byName(GraphProto graph) {
    return graph.getInitializerList().stream()
        .collect(Collectors.toMap(TensorProto::getName, tensor -> tensor));
  }

  static TensorProto of(String name, Tensor tensor) {
    ByteBuffer bytes = ByteBuffer.allocate(tensor.values().length * Float.BYTES);
    bytes.order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().put(tensor.values());
    return raw(name, TensorProto.DataType.FLOAT, tensor.shape(), bytes.array());
  }

  static Tensor floats(TensorProto stored) {
    Tensor tensor = Tensor.zeros(shapeOf(stored));
    if (stored.getRawData().isEmpty()) {
      for (int i = 0; i < tensor.values().length; i++) {
        tensor.values()[i] = stored.getFloatData(i);
      }
    } else {
      stored
          .getRawData()
          .asReadOnlyByteBuffer()
          .order(ByteOrder.LITTLE_ENDIAN)
          .asFloatBuffer()
          .get(tensor.values());
    }
    return tensor;
  }

  /** A matrix as its bytes and its scales. */
  static List<TensorProto> quantize(String name, Tensor matrix) {
    int columns = matrix.columns();
    float[] values = matrix.values();
    float[] scales = new float[columns];
    Arrays.fill(scales, Float.MIN_NORMAL);
    for (int i = 0; i < values.length; i++) {
      scales[i % columns] = Math.max(scales[i % columns], Math.abs(values[i]) / LARGEST);
    }
    byte[] bytes = new byte[values.length];
    for (int i = 0; i < values.length; i++) {
      bytes[i] = (byte) Math.round(values[i] / scales[i % columns]);
    }
    return List.of(
        raw(name + QUANTIZED, TensorProto.DataType.INT8, matrix.shape(), bytes),
        of(name + SCALE, new Tensor(scales, columns)));
  }

  static Tensor dequantize(Map<String, TensorProto> stored, String name) {
    TensorProto quantized = requireNonNull(stored.get(name + QUANTIZED));
    float[] scales = floats(requireNonNull(stored.get(name + SCALE))).values();
    TensorProto zeros = stored.get(name + "_zero_point");
    byte[] bytes = quantized.getRawData().toByteArray();
    Tensor matrix = Tensor.zeros(shapeOf(quantized));
    for (int i = 0; i < bytes.length; i++) {
      int column = i % scales.length;
      matrix.values()[i] =
          (bytes[i] - (zeros == null ? 0 : zeros.getInt32Data(column))) * scales[column];
    }
    return matrix;
  }

  private static long[] shapeOf(TensorProto stored) {
    return stored.getDimsList().stream().mapToLong(Long::longValue).toArray();
  }

  private static TensorProto raw(
      String name, TensorProto.DataType type, long[] shape, byte[] bytes) {
    return TensorProto.newBuilder()
        .setName(name)
        .setDataType(type.getNumber())
        .addAllDims(Arrays.stream(shape).boxed().toList())
        .setRawData(ByteString.copyFrom(bytes))
        .build();
  }
}
