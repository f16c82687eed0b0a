package org.threadqa.annotator.summaries.linear;

import java.util.List;
import org.cleartk.ml.Feature;
import org.threadqa.annotator.learning.Features;
import org.threadqa.annotator.summaries.Post;
import org.threadqa.text.Words;

/** The paper's binary features of a sentence in a post. */
final class SentenceFeatures {
  private SentenceFeatures() {}

  static List<Feature> of(Post post, int place) {
    List<String> words = Words.of(post.sentences().get(place));
    List<Integer> questions = post.questions();
    Features features =
        new Features()
            .add("under-3-words", words.size() < 3)
            .add("under-5-words", words.size() < 5)
            .add("over-10-words", words.size() > 10)
            .add("over-15-words", words.size() > 15)
            .add("first-sentence", place == 0)
            .add("first-question", !questions.isEmpty() && questions.get(0) == place)
            .add("other-questions", questions.stream().anyMatch(other -> other != place));
    words.stream().distinct().forEach(word -> features.add("word", word));
    return features.list();
  }
}
