package org.threadqa.pipeline.result;

import org.jspecify.annotations.Nullable;

/**
 * One message of a thread.
 *
 * @param id the Message-ID, with its angle brackets
 * @param parent the id of the message that it replies to
 * @param quotedIn for a message that was recovered from a quote, the id of one that quotes it
 * @param kind for the first message, asks, bulk or other
 * @param from the sender's address
 * @param name the sender's name
 * @param date an ISO 8601 instant
 * @param text the sender's own text: the body and code zones
 * @param summary what it asks, as one short question
 */
public record MessageResult(
    String id,
    @Nullable String parent,
    @Nullable String quotedIn,
    @Nullable String kind,
    @Nullable String from,
    @Nullable String name,
    @Nullable String date,
    String text,
    @Nullable String summary) {}
