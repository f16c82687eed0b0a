package org.threadqa.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads the word lists that ship beside the classes that use them. */
public final class WordList {
  private WordList() {}

  /** The words of a resource: parted by white space, with "#" starting a comment line. */
  public static Set<String> load(Class<?> owner, String name) {
    try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(name), name)) {
      String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
      return of(
          text.lines().filter(line -> !line.startsWith("#")).collect(Collectors.joining(" ")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The words of a string, parted by white space. */
  public static Set<String> of(String words) {
    // Not Set.of, which divides on every look-up; these sets are asked for each word of an archive.
    return Collections.unmodifiableSet(new HashSet<>(Arrays.asList(words.strip().split("\\s+"))));
  }
}
