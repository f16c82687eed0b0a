package org.threadqa.annotator.passages;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.uima.jcas.tcas.Annotation;
import org.threadqa.annotator.view.MessageView;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.annotator.view.ThreadView;
import org.threadqa.type.AnswerLink;

/**
 * An answer, with the first question that it is linked to.
 *
 * @param first its first sentence; some linkers answer with a paragraph
 */
record LinkedAnswer(Annotation span, SentenceView first, SentenceView last, SentenceView question) {
  static List<LinkedAnswer> in(ThreadView thread) {
    NavigableMap<Integer, MessageView> messages = new TreeMap<>();
    thread.messages().forEach(message -> messages.put(message.annotation().getBegin(), message));
    Map<Annotation, LinkedAnswer> answers = new LinkedHashMap<>();
    for (SentenceView question : thread.asking()) {
      for (AnswerLink link : thread.linksOf(question.question().orElseThrow())) {
        Annotation span = link.getDependent();
        List<SentenceView> sentences =
            messages.floorEntry(span.getBegin()).getValue().sentences().stream()
                .filter(sentence -> sentence.annotation().overlapping(span))
                .toList();
        if (!sentences.isEmpty()) {
          answers.putIfAbsent(
              span,
              new LinkedAnswer(
                  span, sentences.get(0), sentences.get(sentences.size() - 1), question));
        }
      }
    }
    return List.copyOf(answers.values());
  }

  List<SentenceView> path(Direction direction) {
    return direction.path(direction == Direction.BACK ? first : last);
  }
}
