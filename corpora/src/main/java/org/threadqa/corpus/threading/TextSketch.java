package org.threadqa.corpus.threading;

import java.io.Serializable;
import java.util.Arrays;
import org.apache.commons.lang3.StringUtils;
import org.threadqa.corpus.history.Outline;

/**
 * Enough of a message's text, in about 300 bytes, to tell which message it quotes. The unit is a
 * run of three words, which survives wrapping and quote marks. The writer's own runs go in a Bloom
 * filter, and some runs of the outermost quote are kept to probe other messages' filters.
 */
public final class TextSketch implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final int MAX_OWN_RUNS = 600;
  private static final int MAX_QUOTED_RUNS = 96;
  private static final int MAX_PROBES = 24;
  private static final int BITS_PER_RUN = 10;
  private static final int BITS_SET = 4;
  private static final int GREETING_WORDS = 4;

  /** A text is sampled by its first runs, and by so many more from all over it. */
  private static final int LEADING_RUNS = 8;

  private static final int SPREAD_RUNS = 16;
  private static final int[] NO_RUNS = {};

  /** The first attribution outside any quote. */
  final Attribution attribution;

  /** The first words of the writer's own, among which may be the name of the person answered. */
  final WordHashes greeting;

  /** The number of the writer's words, as far as they are sketched. */
  final int length;

  /** Whether an archive has put a note in place of the text. */
  final boolean scrubbed;

  /** Whether the writer goes on below a quote. */
  final boolean interleaved;

  /** A hash of the first words. */
  final int opening;

  /** The runs that end at the third, sixth and eighth word, as far as there are any. */
  private final int third;

  private final int sixth;
  private final int eighth;

  private final long[] own;
  private final int[] probes;

  /** Of a message that is only quoted, some runs to look for in the messages that it may be. */
  private final int[] samples;

  TextSketch(Outline outline, boolean sampled) {
    String text = outline.own();
    Runs ownRuns = new Runs(text, MAX_OWN_RUNS);
    Runs quotedRuns = new Runs(outline.quote(), MAX_QUOTED_RUNS);
    attribution = Attribution.of(outline.attribution());
    greeting = WordHashes.of(text, 0, Math.max(0, text.indexOf('\n')), GREETING_WORDS);
    length = ownRuns.count;
    interleaved = outline.interleaved();
    third = ownRuns.upTo(3);
    sixth = ownRuns.upTo(6);
    eighth = ownRuns.upTo(LEADING_RUNS);
    scrubbed = StringUtils.left(text, 100).contains(" was scrubbed");
    samples = sampled ? samples(ownRuns) : NO_RUNS;
    own = new long[ownRuns.count * BITS_PER_RUN / Long.SIZE + 2];
    for (int i = 0; i < ownRuns.count; i++) {
      for (int k = 0; k < BITS_SET; k++) {
        int bit = bit(ownRuns.hashes[i], k);
        own[bit / Long.SIZE] |= 1L << bit;
      }
    }
    probes = quotedRuns.count == 0 ? NO_RUNS : new int[Math.min(quotedRuns.count, MAX_PROBES)];
    Arrays.setAll(probes, i -> quotedRuns.hashes[i * quotedRuns.count / probes.length]);
    opening = 31 * third + sixth;
  }

  private static int[] samples(Runs runs) {
    int[] samples = new int[Math.min(runs.count, LEADING_RUNS + SPREAD_RUNS)];
    int rest = runs.count - LEADING_RUNS;
    Arrays.setAll(
        samples,
        i ->
            runs.hashes[
                i < LEADING_RUNS
                    ? i
                    : LEADING_RUNS + (i - LEADING_RUNS) * rest / (samples.length - LEADING_RUNS)]);
    return samples;
  }

  /** The share of this quoted text that the other message holds as its own. */
  double shareIn(TextSketch other) {
    int found = 0;
    for (int sample : samples) {
      found += other.holds(sample) ? 1 : 0;
    }
    return found == 0 ? 0 : (double) found / samples.length;
  }

  /** Whether this text holds the first words of the other, perhaps below a banner. */
  boolean holdsStartOf(TextSketch other) {
    return other.length > 2 && holds(other.third) && holds(other.sixth) && holds(other.eighth);
  }

  /** Whether this quoted text starts with the words of the other message. */
  boolean startsAs(TextSketch other) {
    int leading = Math.min(LEADING_RUNS, Math.min(length, other.length));
    for (int i = 0; i < leading; i++) {
      if (!other.holds(samples[i])) {
        return false;
      }
    }
    return leading > 0;
  }

  /** The number of runs kept from the quote. */
  int quoteSize() {
    return probes.length;
  }

  /** How many of them are in the other message's own text. */
  int quotedFrom(TextSketch other) {
    int found = 0;
    for (int probe : probes) {
      found += other.holds(probe) ? 1 : 0;
    }
    return found;
  }

  boolean opensLike(TextSketch other) {
    return opening == other.opening;
  }

  private boolean holds(int run) {
    for (int k = 0; k < BITS_SET; k++) {
      int bit = bit(run, k);
      if ((own[bit / Long.SIZE] & (1L << bit)) == 0) {
        return false;
      }
    }
    return true;
  }

  private int bit(int run, int k) {
    return (int) (((Hashes.add(run, k) >>> 32) * own.length * Long.SIZE) >>> 32);
  }

  /** The hashes of the first runs in some lines. */
  private static final class Runs {
    private final int[] hashes;
    private int count;

    Runs(String text, int most) {
      hashes = new int[Math.min(most, text.length())];
      long word = 0;
      long lastWord = 0;
      long lastTwoWords = 0;
      for (int i = 0; i <= text.length() && count < hashes.length; i++) {
        char c = i < text.length() ? text.charAt(i) : ' ';
        if (Character.isLetterOrDigit(c)) {
          word = word * 131 + c;
        } else if (word != 0) {
          hashes[count++] = (int) Hashes.add(lastTwoWords, word);
          lastTwoWords = Hashes.add(lastWord, word);
          lastWord = Hashes.add(0, word);
          word = 0;
        }
      }
    }

    /** The run that ends at this word or, in a shorter text, at the last. */
    int upTo(int word) {
      return count == 0 ? 0 : hashes[Math.min(word, count) - 1];
    }
  }
}
