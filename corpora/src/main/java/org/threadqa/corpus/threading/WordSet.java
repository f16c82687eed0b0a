package org.threadqa.corpus.threading;

import java.io.Serializable;
import org.apache.commons.lang3.CharUtils;

/**
 * The first words of a text, as a Bloom filter. Only ASCII counts, since an archive may have
 * written "?" for the rest.
 */
final class WordSet implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final int WORDS = 100;
  private static final int BITS = 256;

  private final long[] bits = new long[BITS / Long.SIZE];

  private WordSet() {}

  static WordSet of(String text) {
    WordSet set = new WordSet();
    long hash = 0;
    for (int i = 0, words = 0; i <= text.length() && words < WORDS; i++) {
      if (i < text.length() && CharUtils.isAsciiAlphanumeric(text.charAt(i))) {
        hash = Hashes.add(hash, text.charAt(i));
      } else if (hash != 0) {
        int bit = Math.floorMod(hash, BITS);
        set.bits[bit / Long.SIZE] |= 1L << bit;
        words++;
        hash = 0;
      }
    }
    return set;
  }

  /** Whether one text has all the words of the other, as when a list has added its footer. */
  boolean agreesWith(WordSet other) {
    return hasAll(other) || other.hasAll(this);
  }

  private boolean hasAll(WordSet other) {
    for (int i = 0; i < bits.length; i++) {
      if ((other.bits[i] & ~bits[i]) != 0) {
        return false;
      }
    }
    return true;
  }
}
