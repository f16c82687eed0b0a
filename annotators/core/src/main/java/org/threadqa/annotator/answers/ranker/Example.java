package org.threadqa.annotator.answers.ranker;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.uima.jcas.tcas.Annotation;
import org.cleartk.ml.Instance;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.annotator.view.ThreadView;
import org.threadqa.cas.AnswerPassages;
import org.threadqa.type.AnswerLink;
import org.threadqa.type.AnswerPassage;
import org.threadqa.type.Question;

/**
 * An inquiry with its labels.
 *
 * @param truths one for each of its questions
 */
public record Example(Inquiry inquiry, List<Truth> truths) {
  /**
   * What is labelled of one question.
   *
   * @param answers the options that answer it. One that is not open may have none, if no sentence
   *     fits.
   * @param passages the options within its answers' passages; none where those are not labelled
   */
  public record Truth(
      Set<Integer> answers, Set<Integer> passages, boolean open, boolean borderline) {}

  /** Takes the labels from the CAS. */
  public static Example of(
      Inquiry inquiry, List<SentenceView> questions, List<SentenceView> candidates) {
    ThreadView thread = questions.get(0).message().thread();
    AnswerPassages passages = new AnswerPassages(thread.jcas());
    List<Truth> truths = new ArrayList<>();
    for (SentenceView sentence : questions) {
      Question question = sentence.question().orElseThrow();
      List<AnswerLink> links = thread.linksOf(question);
      truths.add(
          new Truth(
              within(links, candidates),
              within(
                  links.stream().map(passages::of).filter(AnswerPassage.class::isInstance).toList(),
                  candidates),
              question.getOpenChance() == 1,
              question.getBorderline()));
    }
    return new Example(inquiry, truths);
  }

  private static Set<Integer> within(
      List<? extends Annotation> spans, List<SentenceView> candidates) {
    return IntStream.range(0, candidates.size())
        .filter(option -> spans.stream().anyMatch(candidates.get(option).annotation()::coveredBy))
        .boxed()
        .collect(Collectors.toSet());
  }

  /** An instance for each pair of question and option. */
  List<Instance<Boolean>> answering() {
    List<Instance<Boolean>> instances = new ArrayList<>();
    for (int question = 0; question < truths.size(); question++) {
      for (int option = 0; option < inquiry.options().size(); option++) {
        instances.add(
            new Instance<>(
                truths.get(question).answers().contains(option),
                inquiry.features(inquiry.choices().get(question), option)));
      }
    }
    return instances;
  }

  /** An instance for each question. */
  List<Instance<Boolean>> stayingOpen() {
    return IntStream.range(0, truths.size())
        .mapToObj(
            question ->
                new Instance<>(truths.get(question).open(), inquiry.choices().get(question).open()))
        .toList();
  }
}
