package org.threadqa.corpus.message;

import java.util.Locale;
import org.threadqa.cas.Labelled;

/** Why a stored message is no part of a conversation. Mail in the trash is still a part. */
public enum Unwanted implements Labelled {
  DRAFTS("It is a draft"),
  SPAM("It is marked as spam"),
  DELETED("It was deleted");

  private final String cause;

  Unwanted(String cause) {
    this.cause = cause;
  }

  @Override
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The reason for leaving a message out, and how to take it in. */
  public String reason() {
    return cause + " (--include " + label() + ").";
  }
}
