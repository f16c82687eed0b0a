package org.threadqa.pipeline.result;

import java.util.List;

/**
 * A sentence that answers a question.
 *
 * @param message the id of the message that answers
 * @param text the sentence, on one line
 * @param passage the sentence with what a reader needs around it, with its line breaks
 * @param reasons the evidence for the link, strongest first
 * @param begin its offset in the thread's text, in UTF-16 units
 */
public record AnswerResult(
    String message,
    String text,
    String passage,
    double score,
    List<String> reasons,
    int begin,
    int end,
    int passageBegin,
    int passageEnd) {}
