package org.threadqa.neural;

import ai.djl.huggingface.tokenizers.Encoding;
import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import ai.onnxruntime.OnnxTensor;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.answers.ranker.Encoder;
import org.threadqa.annotator.model.Models;
import org.threadqa.annotator.model.Sha256;
import org.threadqa.cas.InputException;
import org.threadqa.neural.encoder.MiniLm;
import org.threadqa.neural.encoder.OnnxSession;
import org.threadqa.neural.encoder.Tensor;

/**
 * A frozen BERT-style encoder, safe to use from several threads. Each text is run alone, because an
 * int8 model's output depends on the other texts of a batch.
 */
public final class TextEncoder implements Encoder {

  /** Stated here, and checked by a test, to spare each start the hashing of 23 MB. */
  static final String BUNDLED_CHECKSUM =
      "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1";

  private static final int MAX_PIECES = 256;

  /**
   * More characters than fit into the pieces, so that a huge text costs no more than a long one.
   */
  private static final int MAX_CHARACTERS = 16 * MAX_PIECES;

  private final OnnxSession session;
  private final HuggingFaceTokenizer tokenizer;
  private final String checksum;
  private final int dimensions;

  private TextEncoder(String name, byte[] model, byte[] vocabulary, String checksum) {
    this.checksum = checksum;
    try {
      tokenizer = MiniLm.tokenizer(vocabulary, Map.of("maxLength", String.valueOf(MAX_PIECES)));
      session = new OnnxSession(model);
      dimensions = states(tokenizer.encode("a"))[0].length;
    } catch (InputException e) {
      throw e;
    } catch (RuntimeException e) {
      throw new InputException("%s is not a usable text encoder: %s".formatted(name, e), e);
    }
  }

  /**
   * The shared encoder.
   *
   * @param folder holds {@code model.onnx} and {@code tokenizer.json}; null for the bundled MiniLM
   */
  public static TextEncoder load(@Nullable String folder) {
    if (folder == null) {
      return Models.share(MiniLm.NAME, BUNDLED_CHECKSUM, TextEncoder.class, TextEncoder::bundled);
    }
    byte[] model = read(folder, "model.onnx");
    byte[] vocabulary = read(folder, "tokenizer.json");
    String checksum = Sha256.of(model);
    return Models.share(
        folder,
        checksum,
        TextEncoder.class,
        () -> new TextEncoder(folder, model, vocabulary, checksum));
  }

  /** The SHA-256 of the ONNX file, by which a model knows the encoder that it was trained with. */
  @Override
  public String checksum() {
    return checksum;
  }

  public int dimensions() {
    return dimensions;
  }

  /** The mean of the text's states at unit length, so that a dot product is a cosine. */
  @Override
  public float[] sentence(String text) {
    float[] vector = new float[dimensions];
    for (float[] state : states(tokenizer.encode(StringUtils.left(text, MAX_CHARACTERS)))) {
      add(state, vector);
    }
    double squares = 0;
    for (float value : vector) {
      squares += value * value;
    }
    divide(vector, (float) Math.sqrt(squares));
    return vector;
  }

  /** For each word, the mean state of its pieces. Words past the encoder's reach get zeros. */
  public float[][] words(List<String> words) {
    Encoding encoding = tokenizer.encode(words);
    float[][] states = states(encoding);
    long[] owners = encoding.getWordIds();
    float[][] vectors = new float[words.size()][dimensions];
    int[] pieces = new int[words.size()];
    for (int piece = 0; piece < owners.length; piece++) {
      int word = (int) owners[piece];
      if (word >= 0) {
        add(states[piece], vectors[word]);
        pieces[word]++;
      }
    }
    for (int word = 0; word < vectors.length; word++) {
      divide(vectors[word], Math.max(1, pieces[word]));
    }
    return vectors;
  }

  private float[][] states(Encoding encoding) {
    Tensor output =
        session.run(
            (environment, input) -> {
              long[] values =
                  switch (input) {
                    case "attention_mask" -> encoding.getAttentionMask();
                    case "token_type_ids" -> encoding.getTypeIds();
                    default -> encoding.getIds();
                  };
              return OnnxTensor.createTensor(
                  environment, LongBuffer.wrap(values), new long[] {1, values.length});
            });
    float[][] states = new float[output.rows()][output.columns()];
    FloatBuffer values = FloatBuffer.wrap(output.values());
    for (float[] state : states) {
      values.get(state);
    }
    return states;
  }

  private static void add(float[] addend, float[] sum) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += addend[i];
    }
  }

  private static void divide(float[] vector, float divisor) {
    for (int i = 0; i < vector.length; i++) {
      vector[i] /= divisor;
    }
  }

  private static TextEncoder bundled() {
    return new TextEncoder(
        MiniLm.NAME, MiniLm.file(MiniLm.GRAPH), MiniLm.file(MiniLm.TOKENIZER), BUNDLED_CHECKSUM);
  }

  private static byte[] read(String folder, String file) {
    try {
      return Files.readAllBytes(Path.of(folder, file));
    } catch (IOException e) {
      throw new InputException(
          "%s is not an encoder folder: it has no readable %s.".formatted(folder, file), e);
    }
  }
}
