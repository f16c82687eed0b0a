package org.threadqa.corpus;

import java.io.Serializable;

/**
 * What became of the input.
 *
 * @param read the messages of the input that are in a thread
 * @param duplicates further copies of those
 * @param leftOut drafts, spam and other items that are no part of a conversation
 * @param skipped the entries of {@link Archive#errors()}; a file that breaks off counts as one
 * @param strayFiles files without messages, which were passed over
 * @param recovered the messages that the input only quotes, which are in a thread too
 */
public record ReadCounts(
    int read, int duplicates, int leftOut, int skipped, int strayFiles, int recovered)
    implements Serializable {
  /** The number of messages in the input. */
  public int found() {
    return read + duplicates + leftOut + skipped;
  }
}
