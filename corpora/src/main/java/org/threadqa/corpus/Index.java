package org.threadqa.corpus;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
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

  /** The key and length of a quoted message's bytes. Many messages may share one. */
  public record Extract(long key, int length) implements Serializable {}

  /**
   * A message that awaits threading.
   *
   * @param history the messages that it quotes, in the order in which its envelope has them
   */
  public record Entry(Envelope envelope, Stored stored, List<Extract> history)
      implements Serializable {
    /** A quoted message, as found where this one was. */
    Stored quoted(int place) {
      Extract extract = history.get(place);
      return new Stored(
          stored.file, stored.rootLength, stored.position, extract.key, extract.length);
    }
  }

  /** All that the entries have in the store, once each. */
  public Stream<Extract> extracts() {
    return Stream.concat(
        entries.stream().map(entry -> new Extract(entry.stored.key, entry.stored.length)),
        entries.stream().flatMap(entry -> entry.history.stream()).distinct());
  }
}
