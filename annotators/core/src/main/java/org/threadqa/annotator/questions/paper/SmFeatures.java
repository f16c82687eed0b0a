package org.threadqa.annotator.questions.paper;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.cleartk.ml.Feature;
import org.threadqa.annotator.learning.Features;
import org.threadqa.annotator.tags.TaggedWord;
import org.threadqa.text.WordList;
import org.threadqa.text.Words;

/** The features of Shrestha and McKeown. They come from speech, so punctuation is left out. */
final class SmFeatures {
  static final String BIGRAM = "bigram";

  private static final int EDGE = 5;
  private static final String NONE = "-";
  private static final Set<String> MODALS =
      WordList.of("can could will would shall should may might must ca wo 'll 'd");

  private SmFeatures() {}

  /** The tags of the first and last five words, the length, and each pair of tags in a row. */
  static List<Feature> of(List<TaggedWord> words) {
    List<String> tags =
        words.stream().filter(word -> !word.isPunctuation()).map(SmFeatures::tagOf).toList();
    Features features = new Features().add("length", tags.size());
    for (int i = 0; i < EDGE; i++) {
      features.add("first-" + (i + 1), i < tags.size() ? tags.get(i) : NONE);
      features.add("last-" + (i + 1), i < tags.size() ? tags.get(tags.size() - 1 - i) : NONE);
    }
    IntStream.range(1, tags.size())
        .mapToObj(i -> tags.get(i - 1) + " " + tags.get(i))
        .distinct()
        .forEach(bigram -> features.add(BIGRAM, bigram));
    return features.list();
  }

  /** The method counts on Penn tags, which set wh-words and modals apart. Universal tags do not. */
  private static String tagOf(TaggedWord word) {
    if (Words.isWh(word.word())) {
      return "WH";
    }
    return word.tag().equals("AUX") && MODALS.contains(word.word()) ? "MD" : word.tag();
  }
}
