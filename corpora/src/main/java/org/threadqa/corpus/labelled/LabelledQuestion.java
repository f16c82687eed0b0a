package org.threadqa.corpus.labelled;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.QuestionForm;

/**
 * A question and its answers, from labels or from a system.
 *
 * @param form null where a system names none
 * @param borderline whether careful readers would disagree that it asks; scores then ignore it
 * @param answers best first; none for an open question
 * @param standalone the question put so that it needs no context, where that is labelled
 */
public record LabelledQuestion(
    String message,
    String text,
    @Nullable String form,
    boolean borderline,
    List<Passage> answers,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String standalone) {
  public LabelledQuestion {
    requireNonNull(message, "message is missing");
    requireNonNull(text, "text is missing");
    form = form == null || form.isBlank() ? null : QuestionForm.of(form.strip()).label();
    answers = answers == null ? List.of() : List.copyOf(answers);
  }

  public LabelledQuestion(
      String message,
      String text,
      @Nullable String form,
      boolean borderline,
      List<Passage> answers) {
    this(message, text, form, borderline, answers, null);
  }

  public Passage passage() {
    return new Passage(message, text, null);
  }
}
