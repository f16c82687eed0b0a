package org.threadqa.pipeline.result;

import java.util.List;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;

/**
 * What was asked in a thread, and what answers it. It holds no reference to the CAS.
 *
 * @param status waiting, answered or none; null if the pipeline gives none
 */
public record ThreadResult(
    String id,
    String subject,
    @Nullable String status,
    List<MessageResult> messages,
    List<QuestionResult> questions) {

  /** Reads the results from an analysed CAS. */
  public static ThreadResult of(JCas cas) {
    return new ResultReader(cas).read();
  }

  /** The questions that nobody answered. */
  public List<QuestionResult> openQuestions() {
    return questions.stream().filter(QuestionResult::isOpen).toList();
  }
}
