package org.threadqa.corpus.history;

import org.threadqa.corpus.message.Mail;

/**
 * A message as another one quotes or forwards it.
 *
 * @param quotedBy the place in the history of the message that quotes it, or -1 for the outermost
 * @param relation what that message is to it
 * @param marked whether it stands behind quote marks, where people often cut it short
 */
public record Quoted(Mail mail, Outline outline, int quotedBy, Relation relation, boolean marked) {
  /** What a message is to one that it quotes. */
  public enum Relation {
    REPLY,
    FORWARD,
    /** A message that names no writer stands between the two. */
    REMOTE
  }
}
