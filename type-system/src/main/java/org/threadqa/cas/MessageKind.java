package org.threadqa.cas;

import java.util.Locale;

/** What the message that starts a thread is for. */
public enum MessageKind implements Labelled {
  /** Its writer waits for a reply, with or without a question sentence. */
  ASKS,
  /** A newsletter, an advertisement or a mass notice, whose questions expect no reply. */
  BULK,
  /** It informs, thanks or passes something on. */
  OTHER;

  private final String label = name().toLowerCase(Locale.ROOT);

  public static MessageKind of(String label) {
    return Labelled.parse(values(), "message kind", label);
  }

  @Override
  public String label() {
    return label;
  }
}
