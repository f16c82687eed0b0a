package org.threadqa.corpus.threading;

import java.io.Serializable;
import org.threadqa.corpus.history.Quoted;

/** What threading needs to know of a {@link Quoted} message. */
public record Quotation(Envelope envelope, int quotedBy, Quoted.Relation relation, boolean marked)
    implements Serializable {}
