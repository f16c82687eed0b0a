package org.threadqa.pipeline.evaluation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import org.threadqa.corpus.labelled.LabelledQuestion;
import org.threadqa.corpus.labelled.Labels;
import org.threadqa.corpus.labelled.Passage;
import org.threadqa.text.Words;

/** A labelled question and the found one that stands for it. One of the two may be missing. */
public record Match(@Nullable LabelledQuestion gold, @Nullable LabelledQuestion found) {
  /** Matches one to one. Borderline questions are left out, with whatever was found for them. */
  public static List<Match> all(Labels gold, Labels found, BiPredicate<Passage, Passage> same) {
    List<LabelledQuestion> left = new ArrayList<>(found.questions());
    List<Match> matches = new ArrayList<>();
    for (LabelledQuestion question : gold.questions()) {
      if (!question.borderline()) {
        LabelledQuestion partner =
            left.stream()
                .filter(other -> same.test(question.passage(), other.passage()))
                .max(
                    Comparator.comparingInt(
                        other -> Lcs.longestRun(Words.of(question.text()), Words.of(other.text()))))
                .orElse(null);
        left.remove(partner);
        matches.add(new Match(question, partner));
      }
    }
    for (LabelledQuestion extra : left) {
      if (gold.questions().stream()
          .noneMatch(
              question ->
                  question.borderline() && same.test(question.passage(), extra.passage()))) {
        matches.add(new Match(null, extra));
      }
    }
    return matches;
  }

  public boolean isAnswered() {
    return gold != null && !gold.answers().isEmpty();
  }

  /** The first answer that was found, if any. */
  public Optional<Passage> link() {
    return found == null ? Optional.empty() : found.answers().stream().findFirst();
  }

  /** Whether a passage is one of the labelled answers. */
  public boolean accepts(Passage answer, BiPredicate<Passage, Passage> same) {
    return labelled(answer, same).isPresent();
  }

  /** The labelled answer that a passage stands for. */
  Optional<Passage> labelled(Passage answer, BiPredicate<Passage, Passage> same) {
    return gold == null
        ? Optional.empty()
        : gold.answers().stream().filter(right -> same.test(right, answer)).findFirst();
  }
}
