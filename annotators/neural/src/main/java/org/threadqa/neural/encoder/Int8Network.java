package org.threadqa.neural.encoder;

import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnxruntime.OnnxTensor;
import com.google.protobuf.InvalidProtocolBufferException;
import java.nio.FloatBuffer;
import java.util.Map;
import org.threadqa.annotator.model.ModelFolder;

/**
 * A trained network on ONNX Runtime, safe to use from several threads. Each excerpt is run alone,
 * because int8 results depend on what else is in a batch.
 */
public final class Int8Network {
  /** The file of a model folder that holds the weights, as an ONNX graph without nodes. */
  public static final String FILE = "weights.pb";

  private final OnnxSession session;

  Int8Network(byte[] weights) throws InvalidProtocolBufferException {
    OnnxGraph graph = new OnnxGraph(GraphProto.parseFrom(weights));
    session = new OnnxSession(graph.model(SpanNetwork.scores(graph)));
  }

  public static Int8Network read(ModelFolder folder) {
    try {
      return new Int8Network(folder.bytes(FILE));
    } catch (InvalidProtocolBufferException | IllegalArgumentException e) {
      throw folder.damaged(FILE + " does not hold the network's weights", e);
    }
  }

  /** The network of weights that a training has just given. */
  public static Int8Network of(byte[] weights) {
    try {
      return new Int8Network(weights);
    } catch (InvalidProtocolBufferException e) {
      throw new IllegalArgumentException(e);
    }
  }

  /** The content of {@link #FILE}. The encoder's matrices become bytes; the rest stays floats. */
  static byte[] encode(Map<String, Tensor> weights) {
    GraphProto.Builder stored = GraphProto.newBuilder();
    weights.forEach(
        (name, tensor) -> {
          if (SpanNetwork.isPretrained(name) && tensor.shape().length == 2) {
            stored.addAllInitializer(Initializers.quantize(name, tensor));
          } else {
            stored.addInitializer(Initializers.of(name, tensor));
          }
        });
    return stored.build().toByteArray();
  }

  /** The scores of each of the excerpt's rows. */
  public Tensor scores(Excerpt excerpt) {
    return session.run(
        (environment, input) -> {
          Tensor tensor = excerpt.tensor(Input.valueOf(input));
          return OnnxTensor.createTensor(
              environment, FloatBuffer.wrap(tensor.values()), tensor.shape());
        });
  }
}
