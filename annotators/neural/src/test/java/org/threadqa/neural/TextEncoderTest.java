package org.threadqa.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.threadqa.cas.InputException;
import org.threadqa.neural.encoder.MiniLm;

class TextEncoderTest {
  private final TextEncoder encoder = TextEncoder.load(null);

  @Test
  void placesRelatedSentencesCloser() {
    float[] question = encoder.sentence("When does your plane land?");
    assertThat(dot(question, question)).isCloseTo(1, within(1e-5));
    assertThat(dot(question, encoder.sentence("My flight arrives at four.")))
        .isGreaterThan(dot(question, encoder.sentence("The invoice is attached.")) + 0.2);
  }

  @Test
  void givesEachWordOneVector() {
    float[][] vectors = encoder.words(List.of("is", "\u200b", "libfrobnicate", "free", "?"));
    assertThat(vectors).hasDimensions(5, 384);
    assertThat(vectors[1]).containsOnly(0f);
    assertThat(dot(vectors[2], vectors[2])).isPositive();
  }

  @Test
  void takesEmptyHugeAndBrokenText() {
    for (String text : List.of("", "word ".repeat(100_000), "a \ud83d b \0 \ud83d\ude00")) {
      float[] vector = encoder.sentence(text);
      assertThat(dot(vector, vector)).isCloseTo(1, within(1e-5));
    }
    assertThat(encoder.words(Collections.nCopies(300, "word"))[299]).containsOnly(0f);
  }

  @Test
  void givesTheSameVectorOnEveryThread() {
    float[] expected = encoder.sentence("Who signs?");
    assertThat(IntStream.range(0, 16).parallel().mapToObj(i -> encoder.sentence("Who signs?")))
        .allSatisfy(vector -> assertThat(vector).isEqualTo(expected));
  }

  @Test
  void loadsAUsersFolder(@TempDir Path folder) throws IOException {
    assertThatThrownBy(() -> TextEncoder.load(folder.toString()))
        .hasMessageContaining("no readable model.onnx");
    Files.write(folder.resolve("tokenizer.json"), bundled("-tokenizer.json"));
    Files.writeString(folder.resolve("model.onnx"), "not a model");
    assertThatThrownBy(() -> TextEncoder.load(folder.toString()))
        .hasMessageContaining("not a usable text encoder");

    Files.write(folder.resolve("model.onnx"), bundled(".onnx"));
    TextEncoder copy = TextEncoder.load(folder.toString());
    assertThat(copy.checksum()).isEqualTo(TextEncoder.BUNDLED_CHECKSUM);
    assertThat(copy.sentence("Who signs?")).isEqualTo(encoder.sentence("Who signs?"));
  }

  @Test
  void keepsDjlOffTheNetwork() {
    assertThat(ai.djl.util.Utils.isOfflineMode()).isTrue();
    assertThat(System.getProperty("OPT_OUT_TRACKING")).isEqualTo("true");
  }

  @Test
  void namesTheFastPresetWhenALibraryCannotLoad() {
    assertThatThrownBy(
            () ->
                NativeLibraries.start(
                    () -> {
                      throw new UnsatisfiedLinkError("wrong ELF class");
                    }))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("wrong ELF class", "--pipeline fast");
  }

  private static byte[] bundled(String suffix) throws IOException {
    return IOUtils.resourceToByteArray("/" + MiniLm.NAME + suffix);
  }

  private static double dot(float[] a, float[] b) {
    return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
  }
}
