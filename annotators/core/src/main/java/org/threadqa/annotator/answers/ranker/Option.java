package org.threadqa.annotator.answers.ranker;

import java.util.List;
import org.cleartk.ml.Feature;

/**
 * A sentence that may answer the questions of an {@link Inquiry}.
 *
 * @param message the place of its message in the thread
 * @param features those that are the same for each of the questions
 */
public record Option(int message, String text, List<Feature> features) {}
