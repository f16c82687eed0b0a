package org.threadqa.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Reads the files of phrases that ship beside the classes that use them. */
public final class Phrases {
  private Phrases() {}

  /** The lines of a resource, except the blank ones and the comments, which start with "#". */
  public static List<String> lines(Class<?> owner, String name) {
    try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Each phrase with its group, from lines such as "reply: re, aw". */
  public static <T> Map<String, T> grouped(Class<?> owner, String name, Function<String, T> group) {
    Map<String, T> groups = new HashMap<>();
    for (String line : lines(owner, name)) {
      int colon = line.indexOf(':');
      for (String phrase : line.substring(colon + 1).split(",", -1)) {
        groups.put(phrase.strip(), group.apply(line.substring(0, colon)));
      }
    }
    return Collections.unmodifiableMap(groups);
  }

  /** A regular expression that matches what any line of a resource matches. */
  public static String anyOf(Class<?> owner, String name) {
    return "(?:" + String.join("|", lines(owner, name)) + ")";
  }
}
