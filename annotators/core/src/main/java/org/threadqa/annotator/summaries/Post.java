package org.threadqa.annotator.summaries;

import java.util.ArrayList;
import java.util.List;
import org.threadqa.annotator.segments.SentenceSplitter;
import org.threadqa.annotator.segments.Span;
import org.threadqa.annotator.view.MessageView;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.cas.Spans;
import org.threadqa.text.Words;

/**
 * A text to be summarised.
 *
 * @param subject the subject line, or empty where there is none or it must stay hidden
 * @param sentences each on one line
 * @param questions the places of the sentences that ask, in order
 */
public record Post(String subject, List<String> sentences, List<Integer> questions) {
  /** A plain text. A sentence asks when it ends in "?" or starts with an interrogative word. */
  public static Post of(String body) {
    List<String> sentences = new ArrayList<>();
    List<Integer> questions = new ArrayList<>();
    for (Span span : SentenceSplitter.split(body)) {
      String sentence = Spans.collapse(span.in(body));
      List<String> words = Words.of(sentence);
      if (sentence.endsWith("?") || (!words.isEmpty() && Words.isWh(words.get(0)))) {
        questions.add(sentences.size());
      }
      sentences.add(sentence);
    }
    return new Post("", sentences, questions);
  }

  /** The prose of a message, with the questions that a detector found in it. */
  public static Post of(MessageView message) {
    List<String> sentences = new ArrayList<>();
    List<Integer> questions = new ArrayList<>();
    for (SentenceView sentence : message.prose()) {
      if (sentence.asks()) {
        questions.add(sentences.size());
      }
      sentences.add(sentence.text());
    }
    return new Post(message.subject(), sentences, questions);
  }
}
