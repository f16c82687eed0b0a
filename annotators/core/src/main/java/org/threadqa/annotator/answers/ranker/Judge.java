package org.threadqa.annotator.answers.ranker;

import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.learning.LinearModel;

/**
 * The second pass, which turns a {@link Contest} into chances. It learns from screens that had not
 * seen the thread, so its chances are calibrated.
 *
 * @param answers whether a finalist answers the question
 * @param open whether nobody answered it
 */
public record Judge(LinearModel answers, LinearModel open) {
  /** What a judge sees of an encoder. */
  enum Sight {
    NOTHING,
    COSINES,
    VECTORS;

    @Nullable Meanings of(@Nullable Cosines cosines) {
      return this == NOTHING || cosines == null ? null : new Meanings(cosines, this == VECTORS);
    }
  }
}
