package org.threadqa.annotator.summaries;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.threadqa.text.Words;

/** Lin's ROUGE on lower-cased runs of letters and digits, unstemmed. */
public enum Rouge {
  /** Shared words. */
  ONE,
  /** Shared pairs of neighbouring words. */
  TWO,
  /** The longest common subsequence. */
  L;

  /** Shares from 0 to 1. */
  public record Score(double precision, double recall, double f) {
    /** The mean of each measure, so the mean F is not the F of the means. */
    public static Score mean(List<Score> scores) {
      return new Score(
          scores.stream().mapToDouble(Score::precision).average().orElse(0),
          scores.stream().mapToDouble(Score::recall).average().orElse(0),
          scores.stream().mapToDouble(Score::f).average().orElse(0));
    }
  }

  public Score score(String summary, String reference) {
    List<String> found = units(summary);
    List<String> wanted = units(reference);
    double shared = this == L ? subsequence(found, wanted) : overlap(found, wanted);
    if (shared == 0) {
      return new Score(0, 0, 0);
    }
    return new Score(
        shared / found.size(), shared / wanted.size(), 2 * shared / (found.size() + wanted.size()));
  }

  private List<String> units(String text) {
    List<String> words = Words.of(text);
    if (this != TWO) {
      return words;
    }
    return IntStream.range(1, words.size())
        .mapToObj(i -> words.get(i - 1) + " " + words.get(i))
        .toList();
  }

  private static int overlap(List<String> found, List<String> wanted) {
    Map<String, Integer> unused = new HashMap<>();
    wanted.forEach(unit -> unused.merge(unit, 1, Integer::sum));
    int shared = 0;
    for (String unit : found) {
      if (unused.merge(unit, -1, Integer::sum) >= 0) {
        shared++;
      }
    }
    return shared;
  }

  private static int subsequence(List<String> found, List<String> wanted) {
    int[] longest = new int[wanted.size() + 1];
    for (String word : found) {
      int diagonal = 0;
      for (int i = 1; i <= wanted.size(); i++) {
        int above = longest[i];
        longest[i] =
            word.equals(wanted.get(i - 1)) ? diagonal + 1 : Math.max(above, longest[i - 1]);
        diagonal = above;
      }
    }
    return longest[wanted.size()];
  }
}
