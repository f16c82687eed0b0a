package org.threadqa.pipeline.training;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import org.apache.uima.jcas.JCas;
import org.threadqa.annotator.answers.AnswerLinker;
import org.threadqa.annotator.answers.Answers;
import org.threadqa.annotator.answers.Link;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.annotator.view.ThreadView;
import org.threadqa.cas.MessageKind;
import org.threadqa.cas.QuestionForm;
import org.threadqa.corpus.labelled.LabelledQuestion;
import org.threadqa.corpus.labelled.Labels;
import org.threadqa.corpus.labelled.Passage;
import org.threadqa.pipeline.evaluation.Lcs;
import org.threadqa.text.Words;
import org.threadqa.type.AnswerPassage;
import org.threadqa.type.Message;
import org.threadqa.type.Question;

/** Lays a thread's labels onto the sentences of its CAS, as a perfect detector and linker would. */
public final class Gold {
  private Gold() {}

  /**
   * Marks the labelled questions. A sentence that only overlaps one is marked as borderline, since
   * it is neither a good nor a bad example.
   */
  public static void addQuestions(JCas cas, Labels labels) {
    ThreadView thread = ThreadView.of(cas);
    Map<SentenceView, Question> marked = new LinkedHashMap<>();
    for (LabelledQuestion label : labels.questions()) {
      List<SentenceView> same = find(thread, label.passage(), Lcs::same);
      List<SentenceView> sentences =
          same.isEmpty() ? find(thread, label.passage(), Gold::overlaps) : same;
      // A message may ask the same thing twice.
      sentences.stream()
          .filter(sentence -> sentence.kind().canAsk() && !marked.containsKey(sentence))
          .findFirst()
          .ifPresent(
              sentence -> {
                Question question =
                    new Question(
                        cas, sentence.annotation().getBegin(), sentence.annotation().getEnd());
                question.setForm(
                    Objects.requireNonNullElse(label.form(), QuestionForm.INTERROGATIVE.label()));
                question.setBorderline(label.borderline() || same.isEmpty());
                question.setScore(1);
                marked.put(sentence, question);
              });
    }
    marked.values().forEach(Question::addToIndexes);
  }

  /** Links the marked questions to their labelled answers. An open one gets an open chance of 1. */
  public static void addLinks(JCas cas, Labels labels) {
    ThreadView thread = ThreadView.of(cas);
    Map<SentenceView, Answers> linked = new LinkedHashMap<>();
    for (LabelledQuestion label : labels.questions()) {
      List<Link> links =
          label.answers().stream()
              .flatMap(answer -> find(thread, answer, Lcs::same).stream().limit(1))
              .distinct()
              .map(sentence -> new Link(sentence.annotation(), 1, List.of()))
              .toList();
      find(thread, label.passage(), Gold::overlaps).stream()
          .filter(sentence -> sentence.asks() && !linked.containsKey(sentence))
          .findFirst()
          .ifPresent(
              sentence ->
                  linked.put(
                      sentence, new Answers(sentence, links, label.answers().isEmpty() ? 1 : 0)));
    }
    AnswerLinker.write(cas, List.copyOf(linked.values()), "");
    labels.questions().stream()
        .flatMap(label -> label.answers().stream())
        .distinct()
        .forEach(answer -> addPassage(thread, answer));
  }

  /**
   * Gives the first message its labelled kind. Without one, a labelled question shows that it asks.
   */
  static void addKind(JCas cas, Labels labels) {
    for (Message first : cas.select(Message.class).limit(1)) {
      boolean asks =
          labels.questions().stream()
              .anyMatch(
                  label -> !label.borderline() && label.message().equals(first.getMessageId()));
      if (labels.kind() != null || asks) {
        first.setKind(Objects.requireNonNullElse(labels.kind(), MessageKind.ASKS.label()));
      }
    }
  }

  /** Marks the sentences around an answer that its labelled passage holds. */
  private static void addPassage(ThreadView thread, Passage answer) {
    List<SentenceView> found =
        answer.passage() == null ? List.of() : find(thread, answer, Lcs::same);
    if (found.isEmpty()) {
      return;
    }
    List<String> passage = Words.of(requireNonNull(answer.passage()));
    List<String> words = Words.of(answer.text());
    int at = Collections.indexOfSubList(passage, words);
    if (at >= 0) {
      SentenceView first = reach(found.get(0), -1, at);
      SentenceView last = reach(found.get(0), 1, passage.size() - at - words.size());
      new AnswerPassage(thread.jcas(), first.annotation().getBegin(), last.annotation().getEnd())
          .addToIndexes();
    }
  }

  /** The farthest sentence in one direction of which at least half lies within so many words. */
  private static SentenceView reach(SentenceView from, int direction, int words) {
    SentenceView reached = from;
    int left = words;
    for (SentenceView next = from.neighbour(direction);
        next != null && left > 0 && 2 * left >= wordsOf(next).size();
        next = next.neighbour(direction)) {
      left -= wordsOf(next).size();
      reached = next;
    }
    return reached;
  }

  /** The sentences that pass a test against a passage, the closest first. */
  private static List<SentenceView> find(
      ThreadView thread, Passage passage, BiPredicate<List<String>, List<String>> test) {
    List<String> words = Words.of(passage.text());
    return thread.messages().stream()
        .filter(message -> passage.message().equals(message.annotation().getMessageId()))
        .flatMap(message -> message.sentences().stream())
        .filter(sentence -> test.test(words, wordsOf(sentence)))
        .sorted(
            Comparator.comparingInt(
                sentence ->
                    wordsOf(sentence).size() - 2 * Lcs.longestRun(words, wordsOf(sentence))))
        .toList();
  }

  private static boolean overlaps(List<String> one, List<String> other) {
    return Lcs.same(one, other)
        || Lcs.longestRun(one, other) >= Math.max(2, Math.min(one.size(), other.size()));
  }

  private static List<String> wordsOf(SentenceView sentence) {
    return Words.of(sentence.annotation().getCoveredText());
  }
}
