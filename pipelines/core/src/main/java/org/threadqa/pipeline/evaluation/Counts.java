package org.threadqa.pipeline.evaluation;

import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import org.apache.commons.collections4.CollectionUtils;
import org.threadqa.cas.MessageKind;
import org.threadqa.cas.QuestionForm;
import org.threadqa.cas.ThreadStatus;
import org.threadqa.corpus.labelled.LabelledQuestion;
import org.threadqa.corpus.labelled.Labels;
import org.threadqa.corpus.labelled.Passage;
import org.threadqa.text.Words;

/** What was right and wrong in some threads. Every metric is a ratio of these counts. */
public final class Counts {
  /** A link above this score counts as confident. */
  private static final double CONFIDENT = 0.8;

  /** A passage is whole if it holds this share of the labelled one's words. */
  private static final double WHOLE = 0.9;

  /** The things that are counted. */
  public enum Kind {
    QUESTIONS,
    FOUND,
    FOUND_RIGHTLY,
    NON_INTERROGATIVE,
    NON_INTERROGATIVE_FOUND,
    FORM_RIGHT,
    STATUS_RIGHT,
    ANSWERED,
    PAIRS,
    PAIRS_RIGHT,
    CONFIDENT_LINKS,
    CONFIDENT_LINKS_RIGHT,
    PASSAGES,
    PASSAGES_WHOLE,
    PASSAGE_WORDS,
    PASSAGE_WORDS_FOUND,
    ASKING,
    WAITING,
    WAITING_RIGHTLY,
    FOUND_WITH_KIND,
    FOUND_IN_BULK
  }

  private final double[] values;

  Counts(double[] values) {
    this.values = values;
  }

  /** Scores one thread. */
  public static Counts of(Labels gold, Labels found, BiPredicate<Passage, Passage> same) {
    Counts counts = new Counts(new double[Kind.values().length]);
    Match.all(gold, found, same).forEach(match -> counts.add(match, same));
    if (gold.kind() != null) {
      counts.addKind(gold, MessageKind.of(gold.kind()), found);
    }
    return counts;
  }

  private void addKind(Labels gold, MessageKind kind, Labels found) {
    add(Kind.FOUND_WITH_KIND, found.questions().size());
    add(Kind.FOUND_IN_BULK, kind == MessageKind.BULK ? found.questions().size() : 0);
    boolean unanswered =
        gold.questions().stream().allMatch(question -> question.answers().isEmpty());
    if (found.status() != null && unanswered) {
      boolean waiting = ThreadStatus.of(found.status()) == ThreadStatus.WAITING;
      count(Kind.ASKING, kind == MessageKind.ASKS);
      count(Kind.WAITING, waiting);
      count(Kind.WAITING_RIGHTLY, waiting && kind == MessageKind.ASKS);
    }
  }

  /** Compares the passage of a right link with that of its labelled answer, if that has one. */
  private void addPassage(Passage labelled, Passage link) {
    if (labelled.passage() != null) {
      List<String> wanted = Words.of(labelled.passage());
      List<String> given = Words.of(Objects.requireNonNullElse(link.passage(), link.text()));
      count(Kind.PASSAGES, true);
      count(
          Kind.PASSAGES_WHOLE,
          CollectionUtils.intersection(wanted, given).size() >= WHOLE * wanted.size());
      add(Kind.PASSAGE_WORDS, wanted.size());
      add(Kind.PASSAGE_WORDS_FOUND, given.size());
    }
  }

  private void add(Match match, BiPredicate<Passage, Passage> same) {
    LabelledQuestion gold = match.gold();
    LabelledQuestion found = match.found();
    boolean indirect =
        gold != null
            && gold.form() != null
            && QuestionForm.of(gold.form()) != QuestionForm.INTERROGATIVE;
    count(Kind.QUESTIONS, gold != null);
    count(Kind.NON_INTERROGATIVE, indirect);
    count(Kind.ANSWERED, match.isAnswered());
    if (found == null) {
      return;
    }
    count(Kind.FOUND, true);
    count(Kind.FOUND_RIGHTLY, gold != null);
    count(Kind.NON_INTERROGATIVE_FOUND, indirect);
    count(Kind.FORM_RIGHT, gold != null && Objects.equals(gold.form(), found.form()));
    count(Kind.STATUS_RIGHT, gold != null && match.isAnswered() == match.link().isPresent());
    count(Kind.PAIRS, match.link().isPresent());
    count(Kind.PAIRS_RIGHT, match.link().filter(link -> match.accepts(link, same)).isPresent());
    match
        .link()
        .ifPresent(
            link -> match.labelled(link, same).ifPresent(labelled -> addPassage(labelled, link)));
    for (Passage link : found.answers()) {
      boolean confident = link.score() != null && link.score() > CONFIDENT;
      count(Kind.CONFIDENT_LINKS, confident);
      count(Kind.CONFIDENT_LINKS_RIGHT, confident && match.accepts(link, same));
    }
  }

  private void count(Kind kind, boolean holds) {
    add(kind, holds ? 1 : 0);
  }

  @SuppressWarnings("EnumOrdinal") // The array is what the bootstrap sums.
  private void add(Kind kind, int amount) {
    values[kind.ordinal()] += amount;
  }

  @SuppressWarnings("EnumOrdinal")
  public double get(Kind kind) {
    return values[kind.ordinal()];
  }

  double[] values() {
    return values;
  }
}
