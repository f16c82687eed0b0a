package org.threadqa.text;

import java.util.regex.Pattern;

/** Compiles regular expressions that are laid out over several lines. */
public final class Patterns {
  private Patterns() {}

  /** The line ends of a text block are no part of the pattern. */
  public static Pattern of(String regex) {
    return Pattern.compile(regex.replace("\n", ""));
  }

  /** As {@link #of}, for a pattern written in lower case that matches any case. */
  public static Pattern ignoringCase(String regex) {
    return of("(?iu)" + regex);
  }
}
