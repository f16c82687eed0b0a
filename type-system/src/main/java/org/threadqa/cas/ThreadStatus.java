package org.threadqa.cas;

import java.util.Locale;

/** Where a thread stands for the person who started it. */
public enum ThreadStatus implements Labelled {
  /** The starter wants a reply and has no answer. */
  WAITING,
  /** The starter has an answer. */
  ANSWERED,
  /** The starter wants nothing. */
  NONE;

  private final String label = name().toLowerCase(Locale.ROOT);

  public static ThreadStatus of(String label) {
    return Labelled.parse(values(), "thread status", label);
  }

  @Override
  public String label() {
    return label;
  }
}
