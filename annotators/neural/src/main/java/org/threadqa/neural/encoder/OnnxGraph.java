package org.threadqa.neural.encoder;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.AttributeProto.AttributeType;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.OperatorSetIdProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TypeProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lays a network out as an ONNX model over stored weights. A value is the name of a node. */
final class OnnxGraph implements Graph<String> {
  private static final String STANDARD = "";
  private static final String RUNTIME = "com.microsoft";
  private static final int IR_VERSION = 8;
  private static final int STANDARD_VERSION = 17;

  private final Map<String, TensorProto> stored;
  private final GraphProto.Builder graph = GraphProto.newBuilder().setName("spans");

  OnnxGraph(GraphProto weights) {
    stored = Initializers.byName(weights);
  }

  byte[] model(String output) {
    return ModelProto.newBuilder()
        .setIrVersion(IR_VERSION)
        .addOpsetImport(
            OperatorSetIdProto.newBuilder().setDomain(STANDARD).setVersion(STANDARD_VERSION))
        .addOpsetImport(OperatorSetIdProto.newBuilder().setDomain(RUNTIME).setVersion(1))
        .setGraph(graph.addOutput(floats(output)))
        .build()
        .toByteArray();
  }

  @Override
  public String input(Input input) {
    graph.addInput(floats(input.name()));
    return input.name();
  }

  @Override
  public String linear(String name, String value) {
    String matrix = name + ".weight";
    String bias = weight(name + ".bias");
    if (stored.containsKey(matrix)) {
      return add(matrixProduct(value, weight(matrix)), bias);
    }
    return output(
        node(
            RUNTIME,
            "DynamicQuantizeMatMul",
            value,
            weight(matrix + Initializers.QUANTIZED),
            weight(matrix + Initializers.SCALE),
            "",
            bias));
  }

  @Override
  public String norm(String name, String value) {
    return output(
        node(
                STANDARD,
                "LayerNormalization",
                value,
                weight(name + ".weight"),
                weight(name + ".bias"))
            .addAttribute(
                AttributeProto.newBuilder()
                    .setName("epsilon")
                    .setType(AttributeType.FLOAT)
                    .setF(NORM_EPSILON)));
  }

  @Override
  public String gelu(String value) {
    return output(node(RUNTIME, "Gelu", value));
  }

  @Override
  public String add(String left, String right) {
    return output(node(STANDARD, "Add", left, right));
  }

  @Override
  public String multiply(String left, String right) {
    return output(node(STANDARD, "Mul", left, right));
  }

  @Override
  public String matrixProduct(String left, String right) {
    return output(node(STANDARD, "MatMul", left, right));
  }

  @Override
  public String join(String left, String right) {
    return output(node(STANDARD, "Concat", left, right).addAttribute(integer("axis", -1)));
  }

  @Override
  public String attention(
      String queries, String keys, String values, int heads, @Nullable String bias) {
    NodeProto.Builder node = node(RUNTIME, "MultiHeadAttention", queries, keys, values);
    if (bias != null) {
      node.addAllInput(List.of("", "", bias));
    }
    return output(node.addAttribute(integer("num_heads", heads)));
  }

  /** Takes the numbers alone, since a stored tensor could also name a file to read them from. */
  private String weight(String name) {
    TensorProto tensor = stored.get(name);
    if (tensor == null) {
      throw new IllegalArgumentException("no tensor " + name);
    }
    graph.addInitializer(tensor.toBuilder().clearExternalData().clearDataLocation());
    return name;
  }

  private static NodeProto.Builder node(String domain, String operator, String... inputs) {
    return NodeProto.newBuilder()
        .setDomain(domain)
        .setOpType(operator)
        .addAllInput(List.of(inputs));
  }

  private static AttributeProto.Builder integer(String name, int value) {
    return AttributeProto.newBuilder().setName(name).setType(AttributeType.INT).setI(value);
  }

  private String output(NodeProto.Builder node) {
    String name = node.getOpType() + graph.getNodeCount();
    graph.addNode(node.addOutput(name));
    return name;
  }

  private static ValueInfoProto floats(String name) {
    return ValueInfoProto.newBuilder()
        .setName(name)
        .setType(
            TypeProto.newBuilder()
                .setTensorType(
                    TypeProto.Tensor.newBuilder()
                        .setElemType(TensorProto.DataType.FLOAT.getNumber())))
        .build();
  }
}
