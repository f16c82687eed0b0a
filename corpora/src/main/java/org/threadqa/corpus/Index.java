package org.threadqa.corpus;

import java.io.Serializable;
import java.util.List;
import org.threadqa.corpus.message.Text;
import org.threadqa.corpus.threading.Envelope;

/**
 * All that some input files hold, but for the text, in no fixed order.
 *
 * @param unread what was skipped, left out or passed over
 */
public record Index(List<Entry> entries, List<Fate> unread) implements Serializable {

  /**
   * Where a message was found, and the key and length of its bytes in a {@link MessageStore}.
   *
   * @param rootLength as {@link InputFile#rootLength}
   */
  public record Stored(String file, int rootLength, long position, long key, int length)
      implements Serializable {
    /** What results call the file. */
    String source() {
      return Text.clean(file.substring(rootLength));
    }
  }

  /** A message that awaits threading. */
  public record Entry(Envelope envelope, Stored stored) implements Serializable {}
}
