package org.threadqa.annotator.answers.ranker;

import java.util.List;
import org.cleartk.ml.Feature;

/**
 * One question of an {@link Inquiry}.
 *
 * @param context the question with the two sentences before it
 * @param open the features of "no answer"
 * @param fits for each option of the inquiry, the features that depend on this question
 */
public record Choice(
    String question, String context, List<Feature> open, List<List<Feature>> fits) {}
