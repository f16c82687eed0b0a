package org.threadqa.neural.encoder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.threadqa.annotator.learning.Workspace;
import org.threadqa.annotator.model.Sha256;
import org.threadqa.cas.InputException;
import org.threadqa.neural.TextEncoder;
import org.threadqa.neural.network.Weights;

class FineTuningTest {
  private static final List<String> ANIMALS =
      List.of("otter", "heron", "badger", "wasp", "trout", "mole");
  private static final List<String> TOOLS =
      List.of("hammer", "wrench", "shovel", "drill", "ladder", "saw");

  /** Teaches which of two words is an animal. */
  private record Animal(Excerpt excerpt, int row) implements Lesson {
    static Animal of(String first, String second, int row) {
      Excerpt.Builder builder = new Excerpt.Builder();
      List<Excerpt.Row> rows =
          Stream.of(first, second)
              .map(word -> builder.add(WordPieces.bundled().of("I saw the " + word + ".", 16), 1))
              .map(span -> new Excerpt.Row(span, builder.start(), new float[] {0.5f, -1}))
              .toList();
      return new Animal(builder.build(rows), row);
    }

    @Override
    public double loss(Tensor scores, Tensor gradient) {
      double loss = 0;
      for (int i = 0; i < scores.rows(); i++) {
        for (int score = 0; score < scores.columns(); score++) {
          loss += Logits.loss(scores.get(i, score), i == row);
          gradient.set(i, score, Logits.slope(scores.get(i, score), i == row));
        }
      }
      return loss;
    }
  }

  private static final List<Animal> LESSONS =
      IntStream.range(0, ANIMALS.size())
          .mapToObj(
              i ->
                  i % 2 == 0
                      ? Animal.of(ANIMALS.get(i), TOOLS.get(i), 0)
                      : Animal.of(TOOLS.get(i), ANIMALS.get(i), 1))
          .toList();

  private static Recipe recipe(int epochs) {
    return new Recipe(2, 1, epochs, 3, 1e-5, 1e-3, 0.05, 0.02, 1);
  }

  @Test
  void theTrainedNetworkAndItsInt8FormAgree() {
    Map<String, Tensor> weights;
    try (FineTuning training = new FineTuning(recipe(12), LESSONS)) {
      training.run(Workspace.NONE, Integer.MAX_VALUE);
      weights = training.weights();
    }
    Int8Network int8 = Int8Network.of(Int8Network.encode(weights));

    for (Animal unseen :
        List.of(Animal.of("rabbit", "chisel", 0), Animal.of("pliers", "sparrow", 1))) {
      float[] exact = inFloats(weights, unseen.excerpt(), SpanNetwork::scores);
      Tensor scores = int8.scores(unseen.excerpt());

      assertThat(scores.get(unseen.row(), 0)).isGreaterThan(scores.get(1 - unseen.row(), 0) + 1);
      assertThat(scores.values()).containsExactly(exact, within(0.25f));
    }
  }

  @Test
  void startsFromTheBundledEncoder() {
    String text = "Does the ferry to the island still leave at noon?";
    Excerpt.Builder builder = new Excerpt.Builder();
    builder.add(WordPieces.bundled().of(text, 32), 0);
    builder.separate(0);

    float[] states =
        inFloats(
            SpanNetwork.initialWeights(1, 1, new Random(1)),
            builder.build(List.of()),
            SpanNetwork::states);

    double[] mean = new double[MiniLm.WIDTH];
    IntStream.range(0, states.length).forEach(i -> mean[i % mean.length] += states[i]);
    float[] bundled = TextEncoder.load(null).sentence(text);
    double length = Math.sqrt(Arrays.stream(mean).map(value -> value * value).sum());
    assertThat(
            IntStream.range(0, mean.length).mapToDouble(i -> mean[i] * bundled[i]).sum() / length)
        .isGreaterThan(0.98);
  }

  @Test
  void aResumedTrainingEndsInTheSameWeights(@TempDir Path folder) {
    List<String> log = new ArrayList<>();
    Workspace killed =
        new Workspace(
            folder,
            line -> {
              if (line.startsWith("Step 2 ")) {
                throw new IllegalStateException("killed");
              }
            });
    assertThatThrownBy(() -> train(recipe(2), killed)).hasMessage("killed");

    assertThatThrownBy(() -> train(recipe(3), new Workspace(folder, log::add)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("other settings or data");
    assertThat(train(recipe(2), new Workspace(folder, log::add)))
        .isEqualTo(train(recipe(2), Workspace.NONE));
    assertThat(log.get(0)).endsWith("from step 2 of 4.");
  }

  @Test
  void aWritersSpecialTokensAreText() {
    assertThat(WordPieces.bundled().of("[SEP] and [CLS]", 16))
        .doesNotContain(WordPieces.SEPARATOR, WordPieces.START);
    assertThat(WordPieces.bundled().of("word ".repeat(100_000), 16)).hasSize(16);
    assertThat(WordPieces.bundled().of("\u200b", 16)).hasSize(1);
  }

  private static String train(Recipe recipe, Workspace workspace) {
    try (FineTuning training = new FineTuning(recipe, LESSONS)) {
      training.run(workspace, 2);
      return Sha256.of(Int8Network.encode(training.weights()));
    }
  }

  private static float[] inFloats(
      Map<String, Tensor> values, Excerpt excerpt, Function<Graph<NDArray>, NDArray> network) {
    try (Weights weights = new Weights();
        NDManager scratch = weights.scratch()) {
      Map<String, NDArray> tensors = new HashMap<>();
      values.forEach(
          (name, tensor) ->
              tensors.put(name, scratch.create(tensor.values(), new Shape(tensor.shape()))));
      return network
          .apply(new TorchGraph(scratch, tensors, excerpt, value -> value))
          .toFloatArray();
    }
  }
}
