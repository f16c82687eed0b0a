package org.threadqa.annotator.text;

import java.util.ArrayList;
import java.util.List;
import opennlp.tools.stemmer.PorterStemmer;
import org.threadqa.text.Words;

/** Porter stems of the words that carry meaning. */
public final class Stems {
  private Stems() {}

  /** The stems of these lower-case tokens, without function words and punctuation. */
  public static List<String> of(List<String> words) {
    PorterStemmer stemmer = new PorterStemmer();
    List<String> stems = new ArrayList<>();
    for (String word : words) {
      if (Words.isContent(word)) {
        stems.add(word.length() <= 3 ? word : stemmer.stem(word));
      }
    }
    return stems;
  }
}
