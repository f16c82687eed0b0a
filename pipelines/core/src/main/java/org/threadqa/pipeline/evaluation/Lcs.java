package org.threadqa.pipeline.evaluation;

import java.util.List;
import org.threadqa.corpus.labelled.Passage;
import org.threadqa.text.Words;

/**
 * The papers' test of sameness: the longest common run of words is over half of the longer text.
 */
public final class Lcs {
  private Lcs() {}

  /** Whether both are in one message and pass the test. */
  public static boolean same(Passage one, Passage other) {
    return one.message().equals(other.message())
        && same(Words.of(one.text()), Words.of(other.text()));
  }

  public static boolean same(List<String> one, List<String> other) {
    return 2 * longestRun(one, other) > Math.max(one.size(), other.size());
  }

  /** The length of the longest run of words that both hold. */
  public static int longestRun(List<String> one, List<String> other) {
    int[] runs = new int[other.size() + 1];
    int longest = 0;
    for (String word : one) {
      for (int i = other.size(); i > 0; i--) {
        runs[i] = word.equals(other.get(i - 1)) ? runs[i - 1] + 1 : 0;
        longest = Math.max(longest, runs[i]);
      }
    }
    return longest;
  }
}
