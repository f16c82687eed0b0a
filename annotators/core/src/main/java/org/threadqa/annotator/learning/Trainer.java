package org.threadqa.annotator.learning;

import java.util.List;
import org.threadqa.annotator.model.ModelWriter;
import org.threadqa.annotator.view.ThreadView;

/**
 * Trains the model of one component. A trainer has a constructor without arguments; its fields
 * marked {@code @ConfigurationParameter} get the component's values.
 *
 * @param <E> what it keeps of one thread. Cross-validation reads each thread once and trains often.
 */
public interface Trainer<E> {
  /**
   * Reads a thread as the component would see it, with the right questions and links added. The CAS
   * is reused afterwards, so the result must not refer to it.
   */
  E read(ThreadView labelled);

  /** Whether it is to read the questions that the pipeline's detector finds, not the right ones. */
  default boolean readsFoundQuestions() {
    return false;
  }

  /** Learns from threads. The caller names the data and writes the model. */
  ModelWriter train(List<E> threads, Tuning tuning);
}
