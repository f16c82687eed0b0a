package org.threadqa.annotator.questions.paper;

import it.unimi.dsi.fastutil.objects.Object2LongOpenHashMap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.threadqa.annotator.tags.TaggedWord;
import org.threadqa.text.WordList;
import org.threadqa.text.Words;

/**
 * A sentence as Cong et al. see it: keywords stay, and other words become their tags. Sets of its
 * places are the bits of a long.
 */
final class Sequence {
  static final String START = "<s>";

  /** The items of a pattern may lie this many places apart. */
  static final int REACH = 3;

  /** Of a longer sentence, the middle is left out. */
  private static final int LONGEST = Long.SIZE - 1;

  private static final int TAIL = 15;
  private static final Set<String> KEYWORDS =
      WordList.of(
          """
          ? i we you me us there any anyone anybody anything someone somebody if whether or not n't
          please let tell know advise confirm explain clarify wonder wondering wondered curious need
          want like looking idea ideas way possible thanks questions
          """);

  private final List<String> items = new ArrayList<>(List.of(START));
  private final Object2LongOpenHashMap<String> places = new Object2LongOpenHashMap<>();

  Sequence(List<TaggedWord> words) {
    for (int i = 0; i < words.size(); i++) {
      if (i < LONGEST - TAIL || i >= words.size() - TAIL) {
        items.add(itemOf(words.get(i)));
      }
    }
    for (int i = 0; i < items.size(); i++) {
      places.addTo(items.get(i), 1L << i);
    }
  }

  /** The places at which a pattern ends, if it is in the sentence. */
  long ends(List<String> pattern) {
    long ends = places.getLong(pattern.get(0));
    for (int i = 1; i < pattern.size() && ends != 0; i++) {
      ends = extend(ends, pattern.get(i));
    }
    return ends;
  }

  /** Where a pattern that ends at these places ends with one more item. */
  long extend(long ends, String item) {
    return reach(ends) & places.getLong(item);
  }

  Set<String> items() {
    return places.keySet();
  }

  /** The items that can follow a pattern that ends at these places. */
  Set<String> itemsAfter(long ends) {
    Set<String> next = new HashSet<>();
    for (long left = reach(ends); left != 0; left &= left - 1) {
      int place = Long.numberOfTrailingZeros(left);
      if (place < items.size()) {
        next.add(items.get(place));
      }
    }
    return next;
  }

  private static long reach(long ends) {
    long reach = 0;
    for (int step = 1; step <= REACH; step++) {
      reach |= ends << step;
    }
    return reach;
  }

  private static String itemOf(TaggedWord token) {
    String word = "?？".indexOf(token.word().charAt(0)) >= 0 ? "?" : token.word();
    return KEYWORDS.contains(word) || Words.isWh(word) || Words.isAuxiliary(word)
        ? word
        : token.tag();
  }
}
