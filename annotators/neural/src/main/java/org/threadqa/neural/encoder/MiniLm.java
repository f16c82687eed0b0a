package org.threadqa.neural.encoder;

import static java.util.Objects.requireNonNull;

import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import ai.djl.huggingface.tokenizers.jni.LibUtils;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import com.google.protobuf.InvalidProtocolBufferException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.InputException;
import org.threadqa.neural.NativeLibraries;

/**
 * The bundled all-MiniLM-L6-v2: its frozen embeddings, and the layers that training starts from.
 */
public final class MiniLm {
  public static final String NAME = "all-minilm-l6-v2-q";
  public static final String GRAPH = NAME + ".onnx";
  public static final String TOKENIZER = NAME + "-tokenizer.json";

  static final int LAYERS = 6;
  static final int HEADS = 12;
  static final int WIDTH = 384;

  private static @Nullable MiniLm bundled;

  private final Table words;
  private final Table positions;
  private final Table types;

  /** An embedding table of unsigned bytes. */
  private static final class Table {
    private final byte[] values;
    private final float scale;
    private final int zero;

    Table(Map<String, TensorProto> stored, String name) {
      String prefix = "embeddings." + name + "_embeddings.weight";
      values = requireNonNull(stored.get(prefix + "_quantized")).getRawData().toByteArray();
      scale = requireNonNull(stored.get(prefix + "_scale")).getFloatData(0);
      zero = requireNonNull(stored.get(prefix + "_zero_point")).getInt32Data(0);
    }

    void addTo(float[] sums, int position, int row) {
      for (int i = 0; i < WIDTH; i++) {
        sums[position * WIDTH + i] += (Byte.toUnsignedInt(values[row * WIDTH + i]) - zero) * scale;
      }
    }
  }

  private MiniLm() {
    Map<String, TensorProto> stored = Initializers.byName(graph());
    words = new Table(stored, "word");
    positions = new Table(stored, "position");
    types = new Table(stored, "token_type");
  }

  static synchronized MiniLm bundled() {
    if (bundled == null) {
      bundled = new MiniLm();
    }
    return bundled;
  }

  /** The bytes of {@link #GRAPH} or {@link #TOKENIZER}. */
  public static byte[] file(String name) {
    try {
      return IOUtils.resourceToByteArray(name, MiniLm.class.getClassLoader());
    } catch (IOException e) {
      throw new InputException("The bundled text encoder is not on the class path.", e);
    }
  }

  /** A tokeniser that pads nothing, from the bytes of a {@code tokenizer.json}. */
  public static HuggingFaceTokenizer tokenizer(byte[] json, Map<String, String> options) {
    NativeLibraries.start(
        () -> {
          LibUtils.checkStatus();
          return true;
        });
    Map<String, String> all = new HashMap<>(options);
    all.put("padding", "false");
    try {
      return HuggingFaceTokenizer.newInstance(new ByteArrayInputStream(json), all);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Tensor embed(int[] pieces) {
    Tensor sums = Tensor.zeros(1, pieces.length, WIDTH);
    for (int position = 0; position < pieces.length; position++) {
      words.addTo(sums.values(), position, pieces[position]);
      positions.addTo(sums.values(), position, position);
      types.addTo(sums.values(), position, 0);
    }
    return sums;
  }

  /** The weights of the layers, under BERT's usual names. */
  static Map<String, Tensor> pretrained() {
    GraphProto graph = graph();
    Map<String, TensorProto> stored = Initializers.byName(graph);
    Map<String, Tensor> weights = new TreeMap<>();
    stored.forEach(
        (name, tensor) -> {
          if (name.endsWith(".bias") || name.endsWith("LayerNorm.weight")) {
            weights.put(name, Initializers.floats(tensor));
          }
        });
    // The export gave the matrices numbers. Only the nodes that use them tell their layers.
    for (NodeProto node : graph.getNodeList()) {
      if (node.getOpType().equals("MatMulInteger")) {
        String layer =
            StringUtils.substringBetween(node.getName(), "/", "/MatMul").replace('/', '.');
        String matrix = StringUtils.substringBefore(node.getInput(1), Initializers.QUANTIZED);
        weights.put(layer + ".weight", Initializers.dequantize(stored, matrix));
      }
    }
    return weights;
  }

  private static GraphProto graph() {
    try {
      return ModelProto.parseFrom(file(GRAPH)).getGraph();
    } catch (InvalidProtocolBufferException e) {
      throw new InputException("The bundled text encoder is damaged.", e);
    }
  }
}
