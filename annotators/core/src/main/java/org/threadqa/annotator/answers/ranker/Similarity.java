package org.threadqa.annotator.answers.ranker;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.threadqa.annotator.answers.Candidates;
import org.threadqa.annotator.text.Bag;
import org.threadqa.annotator.text.Stems;
import org.threadqa.annotator.view.MessageView;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.annotator.view.ThreadView;
import org.threadqa.text.Words;

/**
 * Compares the texts of one thread by their stems. A stem weighs more the rarer it is in the
 * thread.
 */
final class Similarity {
  private final Map<String, Integer> sentencesByStem = new HashMap<>();
  private final Map<Object, Bag> bags = new HashMap<>();
  private int sentences;

  Similarity(ThreadView thread) {
    for (MessageView message : thread.messages()) {
      for (SentenceView sentence : Candidates.in(message)) {
        sentences++;
        new HashSet<>(sentence.stems())
            .forEach(stem -> sentencesByStem.merge(stem, 1, Integer::sum));
      }
    }
  }

  Bag of(SentenceView sentence) {
    return bags.computeIfAbsent(sentence, unused -> weigh(sentence.stems()));
  }

  Bag of(SentenceView sentence, Predicate<String> wanted) {
    return weigh(sentence.stems().stream().filter(wanted).toList());
  }

  Bag of(MessageView message) {
    return bags.computeIfAbsent(message, unused -> of(Candidates.in(message)));
  }

  Bag of(List<SentenceView> text) {
    return weigh(text.stream().flatMap(sentence -> sentence.stems().stream()).toList());
  }

  Bag of(String text) {
    return bags.computeIfAbsent(text, unused -> weigh(Stems.of(Words.of(text))));
  }

  private Bag weigh(List<String> stems) {
    // Long words tend to be rare in any thread.
    return Bag.of(
        stems,
        stem ->
            Math.log(1 + (sentences + 5.0) / sentencesByStem.getOrDefault(stem, 1))
                * Math.min(6, stem.length() + 1));
  }
}
