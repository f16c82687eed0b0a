package org.threadqa.corpus.threading;

import java.io.Serializable;
import java.util.Arrays;
import org.apache.commons.lang3.ArrayUtils;

/** The first few words of a short text, as 16-bit hashes that ignore letter case. */
final class WordHashes implements Serializable {
  static final WordHashes NONE = new WordHashes(new char[0]);

  private static final long serialVersionUID = 1L;

  private final char[] hashes;

  private WordHashes(char[] hashes) {
    this.hashes = hashes;
  }

  /** A word is two letters or more, so initials and numbers do not count. */
  static WordHashes of(String text, int begin, int end, int limit) {
    char[] hashes = new char[limit];
    int count = 0;
    int letters = 0;
    long hash = 0;
    for (int i = begin; i <= end && count < limit; i++) {
      if (i < end && Character.isLetter(text.charAt(i))) {
        hash = Hashes.add(hash, Character.toLowerCase(text.charAt(i)));
        letters++;
      } else {
        if (letters > 1) {
          hashes[count++] = (char) hash;
        }
        letters = 0;
        hash = 0;
      }
    }
    return count == 0 ? NONE : new WordHashes(Arrays.copyOf(hashes, count));
  }

  /** A hash that does not depend on the order of the words. */
  long sum() {
    return String.valueOf(hashes).chars().sum();
  }

  boolean isEmpty() {
    return hashes.length == 0;
  }

  boolean hasAll(WordHashes other) {
    return !other.isEmpty() && shared(other) == other.hashes.length;
  }

  boolean hasAny(WordHashes other) {
    return shared(other) > 0;
  }

  private int shared(WordHashes other) {
    int shared = 0;
    for (char hash : other.hashes) {
      shared += ArrayUtils.contains(hashes, hash) ? 1 : 0;
    }
    return shared;
  }
}
