package org.threadqa.neural.encoder;

import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import java.util.Arrays;
import java.util.Map;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** MiniLM's tokeniser. It is safe to use from several threads. */
public final class WordPieces {
  static final int START = 101;
  static final int SEPARATOR = 102;
  static final int MASK = 103;

  private static final int UNKNOWN = 100;

  /** In the vocabulary, special tokens, marks and single letters come before this id. */
  private static final int FIRST_WORD = 1996;

  /** A longer text is cut before it is split, so that a huge one costs no more than a long one. */
  private static final int CHARACTERS_PER_PIECE = 12;

  private static @Nullable WordPieces bundled;

  private final HuggingFaceTokenizer tokenizer;

  private WordPieces() {
    tokenizer =
        MiniLm.tokenizer(
            MiniLm.file(MiniLm.TOKENIZER),
            Map.of("truncation", "false", "addSpecialTokens", "false"));
  }

  public static synchronized WordPieces bundled() {
    if (bundled == null) {
      bundled = new WordPieces();
    }
    return bundled;
  }

  /** Whether a piece is a word or a part of one, and no mark or single letter. */
  public static boolean isWord(int piece) {
    return piece >= FIRST_WORD;
  }

  /** The pieces of a text: at least one and at most so many. A longer text loses its middle. */
  public int[] of(String text, int most) {
    int[] pieces = split(StringUtils.abbreviateMiddle(text, " ", 2 * most * CHARACTERS_PER_PIECE));
    if (pieces.length <= most) {
      return pieces;
    }
    int end = most / 4;
    return ArrayUtils.addAll(first(pieces, most - end), last(pieces, end));
  }

  public static int[] first(int[] pieces, int most) {
    return ArrayUtils.subarray(pieces, 0, most);
  }

  public static int[] last(int[] pieces, int most) {
    return ArrayUtils.subarray(pieces, pieces.length - most, pieces.length);
  }

  private int[] split(String text) {
    // A writer's "[SEP]" is text, and must not pass for the token.
    int[] pieces =
        Arrays.stream(tokenizer.encode(text).getIds())
            .mapToInt(id -> id <= MASK ? UNKNOWN : (int) id)
            .toArray();
    return pieces.length == 0 ? new int[] {UNKNOWN} : pieces;
  }
}
