package org.threadqa.annotator.passages;

import java.util.List;
import org.cleartk.ml.Feature;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.learning.Features;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.cas.ZoneKind;

/** What tells whether a passage takes one more sentence, in training and in prediction alike. */
final class StepFeatures {
  private static final int WORDS_READ = 30;

  private StepFeatures() {}

  /** The features of taking the sentence at a place of a {@link Direction#path}, from 1. */
  static List<Feature> of(
      Direction direction, List<SentenceView> path, int place, SentenceView question) {
    SentenceView answer = path.get(0);
    SentenceView edge = path.get(place - 1);
    SentenceView next = path.get(place);
    SentenceView upper = direction == Direction.ON ? edge : next;
    SentenceView lower = direction == Direction.ON ? next : edge;
    String seam = shape(upper) + (lower.startsParagraph() ? " | " : " ") + shape(lower);
    int taken = path.subList(0, place).stream().mapToInt(sentence -> sentence.words().size()).sum();
    Features features =
        new Features()
            .add("seam", seam)
            .add("seam-step", (place == 1) + seam, 0.7)
            .add("paragraph", lower.startsParagraph())
            .add("upper", shape(upper))
            .add("lower", shape(lower))
            .add("answer", shape(answer))
            .add("beyond", shape(next) + " " + shape(direction.next(next)), 0.7)
            .add("step", Features.bin(place))
            .add("taken", Math.log1p(taken))
            .add("left", Features.bin(path.size() - 1 - place))
            .add("place", Features.bin(next.index()), 0.7)
            .add("length", Features.bin(next.words().size()))
            .add("edge-length", Features.bin(edge.words().size()))
            .add("next-asks", next.asks())
            .add("shares-edge", shared(next, edge))
            .add("shares-answer", shared(next, answer))
            .add("shares-question", shared(next, question))
            .add("answer-shares-question", shared(answer, question))
            .add("questions", Features.bin(question.message().asking().size()))
            .add("question-opening", opening(question, 1), 0.5)
            .add("question-length", Features.bin(question.stems().size()), 0.5)
            .add("by-asker", answer.message().sender().isSameAs(question.message().sender()));
    addWording(features, "next", next);
    addWording(features, "edge", edge);
    return features.list();
  }

  private static void addWording(Features features, String name, SentenceView sentence) {
    if (sentence.kind() != ZoneKind.CODE) {
      features
          .add(name + "-first", opening(sentence, 1), 0.8)
          .add(name + "-opening", opening(sentence, 2), 0.5);
      sentence.words().stream()
          .limit(WORDS_READ)
          .distinct()
          .forEach(word -> features.add(name + "-word", word, 0.35));
    }
  }

  private static String opening(SentenceView sentence, int words) {
    return String.join(" ", sentence.words().subList(0, Math.min(words, sentence.words().size())));
  }

  private static double shared(SentenceView one, SentenceView other) {
    return Math.sqrt(
        (double)
            one.stems().stream()
                .limit(WORDS_READ)
                .distinct()
                .filter(other.stems()::contains)
                .count());
  }

  private static String shape(@Nullable SentenceView sentence) {
    return sentence == null ? "none" : sentence.shape();
  }
}
