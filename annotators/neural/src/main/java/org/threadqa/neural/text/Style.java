package org.threadqa.neural.text;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.threadqa.text.Words;

/**
 * What kind of summary is wanted. Many titles are no questions, or say what their post does not. In
 * training a network is told which kind it is shown, so it can learn from all and later be asked
 * for the good kind.
 */
public enum Style {
  /** It opens with an interrogative word or an auxiliary. */
  QUESTION,
  /** The source holds each of its content words. */
  GROUNDED,
  /** The source holds at least half of its pairs of neighbouring words. */
  VERBATIM;

  /** The styles of a summary of at least one word. */
  public static Set<Style> of(List<String> summary, List<String> source) {
    Set<Style> styles = EnumSet.noneOf(Style.class);
    if (opensQuestion(summary.get(0))) {
      styles.add(QUESTION);
    }
    if (summary.stream().filter(Words::isContent).allMatch(source::contains)) {
      styles.add(GROUNDED);
    }
    long copiedPairs =
        IntStream.range(1, summary.size())
            .filter(i -> Collections.indexOfSubList(source, summary.subList(i - 1, i + 1)) >= 0)
            .count();
    if (2 * copiedPairs >= summary.size() - 1) {
      styles.add(VERBATIM);
    }
    return styles;
  }

  /** Whether a key such as "how", "what's" or "isn't" can be the first word of a question. */
  public static boolean opensQuestion(String key) {
    String stem = key.split("'", 2)[0];
    return Words.isWh(stem) || Words.isAuxiliary(stem);
  }
}
