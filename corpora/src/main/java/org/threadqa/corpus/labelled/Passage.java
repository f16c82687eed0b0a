package org.threadqa.corpus.labelled;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * A piece of a message's text, with white space collapsed.
 *
 * @param score a system's confidence in an answer; null in labels
 * @param passage for an answer, the run of sentences that a reader needs to use it, if known
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Passage(
    String message, String text, @Nullable Double score, @Nullable String passage) {
  public Passage {
    requireNonNull(message, "message is missing");
    requireNonNull(text, "text is missing");
  }

  public Passage(String message, String text, @Nullable Double score) {
    this(message, text, score, null);
  }
}
