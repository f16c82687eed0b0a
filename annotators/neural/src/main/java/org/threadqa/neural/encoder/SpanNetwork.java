package org.threadqa.neural.encoder;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * The network. MiniLM reads an excerpt; each row joins the mean states of its span and its anchor
 * to its features; one small transformer layer compares the rows; and each row gets its scores.
 *
 * <p>The scores come twice: from all that a row knows, and then from its text alone. Training on
 * the second keeps the encoder from leaning on the features.
 */
final class SpanNetwork {
  static final int ROW_HEADS = 4;

  private static final int ROW_WIDTH = 128;
  private static final String ENCODER_LAYER = "encoder.layer.";
  private static final String ROW_LAYER = "rows.layer";

  private SpanNetwork() {}

  static <T> T scores(Graph<T> graph) {
    T states = states(graph);
    T spans =
        graph.norm("rows.span.LayerNorm", graph.matrixProduct(graph.input(Input.SPANS), states));
    T anchors =
        graph.norm(
            "rows.anchor.LayerNorm", graph.matrixProduct(graph.input(Input.ANCHORS), states));
    T text = graph.add(graph.linear("rows.span", spans), graph.linear("rows.anchor", anchors));
    text =
        graph.dropout(
            graph.add(text, graph.linear("rows.product", graph.multiply(spans, anchors))));
    T features = graph.gelu(graph.linear("rows.features", graph.input(Input.FEATURES)));
    T rows =
        graph.norm(
            "rows.LayerNorm", graph.gelu(graph.add(text, graph.linear("rows.mix", features))));
    rows = layer(graph, ROW_LAYER, rows, ROW_HEADS, graph.input(Input.RELATIONS));
    return graph.join(
        graph.linear("rows.scores", rows), graph.linear("text.scores", graph.gelu(text)));
  }

  /** The encoder's output for each piece. */
  static <T> T states(Graph<T> graph) {
    T roles = graph.linear("roles", graph.input(Input.ROLES));
    T states = graph.norm("embeddings.LayerNorm", graph.add(graph.input(Input.EMBEDDINGS), roles));
    for (int layer = 0; layer < MiniLm.LAYERS; layer++) {
      states = layer(graph, ENCODER_LAYER + layer, states, MiniLm.HEADS, null);
    }
    return states;
  }

  private static <T> T layer(Graph<T> graph, String name, T input, int heads, @Nullable T bias) {
    T attended =
        graph.attention(
            graph.linear(name + ".attention.self.query", input),
            graph.linear(name + ".attention.self.key", input),
            graph.linear(name + ".attention.self.value", input),
            heads,
            bias);
    T mixed = residual(graph, name + ".attention.output", attended, input);
    T wide = graph.gelu(graph.linear(name + ".intermediate.dense", mixed));
    return residual(graph, name + ".output", wide, mixed);
  }

  private static <T> T residual(Graph<T> graph, String name, T change, T input) {
    return graph.norm(
        name + ".LayerNorm",
        graph.add(input, graph.dropout(graph.linear(name + ".dense", change))));
  }

  /** Whether a weight is one of MiniLM's, which learn more slowly than new ones. */
  static boolean isPretrained(String weight) {
    return weight.startsWith(ENCODER_LAYER) || weight.startsWith("embeddings.");
  }

  /** The weights to start from. All scores are 0 at first, and roles change nothing. */
  static Map<String, Tensor> initialWeights(int features, int scores, Random random) {
    Map<String, Tensor> weights = MiniLm.pretrained();
    addLinear(weights, "roles", Tensor.zeros(Excerpt.ROLES, MiniLm.WIDTH));
    for (String name : List.of("span", "anchor", "product")) {
      addLinear(weights, "rows." + name, drawn(MiniLm.WIDTH, ROW_WIDTH, random));
    }
    addLinear(weights, "rows.features", drawn(features, ROW_WIDTH, random));
    addLinear(weights, "rows.mix", drawn(ROW_WIDTH, ROW_WIDTH, random));
    for (String name : List.of("query", "key", "value")) {
      addLinear(
          weights, ROW_LAYER + ".attention.self." + name, drawn(ROW_WIDTH, ROW_WIDTH, random));
    }
    addLinear(weights, ROW_LAYER + ".attention.output.dense", Tensor.zeros(ROW_WIDTH, ROW_WIDTH));
    addLinear(weights, ROW_LAYER + ".intermediate.dense", drawn(ROW_WIDTH, 2 * ROW_WIDTH, random));
    addLinear(weights, ROW_LAYER + ".output.dense", Tensor.zeros(2 * ROW_WIDTH, ROW_WIDTH));
    for (String name : List.of("rows", ROW_LAYER + ".attention.output", ROW_LAYER + ".output")) {
      addNorm(weights, name, ROW_WIDTH);
    }
    addNorm(weights, "rows.span", MiniLm.WIDTH);
    addNorm(weights, "rows.anchor", MiniLm.WIDTH);
    addLinear(weights, "rows.scores", Tensor.zeros(ROW_WIDTH, scores));
    addLinear(weights, "text.scores", Tensor.zeros(ROW_WIDTH, scores));
    return weights;
  }

  private static void addNorm(Map<String, Tensor> weights, String name, int width) {
    Tensor ones = Tensor.zeros(width);
    Arrays.fill(ones.values(), 1);
    weights.put(name + ".LayerNorm.weight", ones);
    weights.put(name + ".LayerNorm.bias", Tensor.zeros(width));
  }

  private static void addLinear(Map<String, Tensor> weights, String name, Tensor matrix) {
    weights.put(name + ".weight", matrix);
    weights.put(name + ".bias", Tensor.zeros(matrix.columns()));
  }

  private static Tensor drawn(int inputs, int outputs, Random random) {
    Tensor matrix = Tensor.zeros(inputs, outputs);
    for (int i = 0; i < matrix.values().length; i++) {
      matrix.values()[i] = (float) (random.nextGaussian() / Math.sqrt(3.0 * inputs));
    }
    return matrix;
  }
}
