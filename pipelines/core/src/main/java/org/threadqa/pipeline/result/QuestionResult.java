package org.threadqa.pipeline.result;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A question and its answers.
 *
 * @param message the id of the message that asks
 * @param text the sentence, on one line
 * @param followUp whether it is asked back of the thread's starter
 * @param origin the rule or model that found it
 * @param begin its offset in the thread's text, in UTF-16 units
 * @param answers best first; none for an open question
 */
public record QuestionResult(
    String message,
    String text,
    @Nullable String form,
    @Nullable String answerType,
    @Nullable String addressee,
    boolean followUp,
    double score,
    double openChance,
    @Nullable String origin,
    int begin,
    int end,
    List<AnswerResult> answers) {

  @JsonIgnore
  public boolean isOpen() {
    return answers.isEmpty();
  }
}
