package org.threadqa.neural.summaries;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.threadqa.annotator.summaries.Extractive;
import org.threadqa.annotator.summaries.Gist;
import org.threadqa.annotator.summaries.Post;
import org.threadqa.neural.text.Source;
import org.threadqa.neural.wording.Context;
import org.threadqa.neural.wording.DirectQuestion;
import org.threadqa.neural.wording.Standalone;
import org.threadqa.neural.wording.Wording;
import org.threadqa.neural.wording.Wording.Kind;
import org.threadqa.neural.wording.Wordings;
import org.threadqa.text.Words;

/** The choice of a wording for one post. It starts at the writer's first question. */
final class Choice {
  private static final int MOST_KEPT_WORDS = 16;

  private final Source source;
  private final Wording first;
  private final List<Wording> others;
  private Gist gist;

  Choice(SummaryModel model, Post post) {
    source = model.source(post);
    String sentence = Extractive.LEAD_Q.summarize(post).text();
    boolean readable = model.canRead(source);
    int place = post.questions().isEmpty() ? 0 : post.questions().get(0);
    first =
        new Wording(readable ? DirectQuestion.of(sentence) : sentence, Kind.QUESTION, place, false);
    others =
        !readable || isKept(first.text())
            ? List.of()
            : Wordings.of(post).stream()
                .filter(wording -> !wording.text().equals(first.text()))
                .toList();
    gist = new Gist(first.text(), readable && Standalone.is(first.text()) ? 1 : 0);
  }

  private static boolean isKept(String question) {
    return question.endsWith("?")
        && Words.of(question).size() <= MOST_KEPT_WORDS
        && Standalone.is(question);
  }

  /** Whether the network can change the result. */
  boolean isOpen() {
    return !others.isEmpty();
  }

  Source source() {
    return source;
  }

  /**
   * The wordings worth having, best first. The writer's first question is always among them.
   *
   * @param saliences for each source word, the chance that the summary holds it and the next
   */
  List<Candidate> rank(float[] saliences) {
    List<String> keys = source.keys();
    Map<List<String>, Float> pairs = new HashMap<>();
    for (int i = 0; i + 1 < keys.size(); i++) {
      pairs.merge(keys.subList(i, i + 2), saliences[i], Math::max);
    }
    return Stream.concat(Stream.of(first), others.stream())
        .map(wording -> Candidate.of(wording, pairs))
        .filter(Candidate::isWorthTheRisk)
        .sorted(
            Comparator.comparingDouble((Candidate candidate) -> candidate.merit(first)).reversed())
        .toList();
  }

  void settle(Candidate chosen) {
    gist = new Gist(chosen.wording().text(), Math.min(1, chosen.overlap()));
  }

  Gist gist() {
    return new Gist(Context.withSubject(gist.text(), source.post().subject()), gist.score());
  }
}
