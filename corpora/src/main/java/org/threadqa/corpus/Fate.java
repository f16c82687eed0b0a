package org.threadqa.corpus;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonValue;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.threadqa.cas.Labelled;
import org.threadqa.corpus.message.Text;

/**
 * What became of a message of the input, or of a file that gave none.
 *
 * @param file its path, followed by "!/entry" inside an archive
 * @param position the line on which the message starts, or its number in a binary file; 0 for a
 *     whole file
 * @param id the id that the input gives the message, or empty
 * @param message the id under which the results hold it, or empty
 * @param thread the id of that message's thread, or empty
 * @param reason why it is not simply read, or empty
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Fate(
    String file,
    long position,
    Status status,
    String id,
    String message,
    String thread,
    String reason)
    implements Serializable {
  static final Comparator<Fate> ORDER =
      Comparator.comparing(Fate::file)
          .thenComparingLong(Fate::position)
          .thenComparing(Fate::reason)
          .thenComparing(Fate::id);

  /** The ways that input can go. */
  public enum Status implements Labelled {
    READ,
    /** A message that the input only quotes. The place is that of the one that quotes it. */
    RECOVERED,
    /** A further copy of a message that was read. */
    DUPLICATE,
    /** A draft, spam, or another item that is no part of a conversation. */
    LEFT_OUT,
    /** Damaged, or past a limit. */
    SKIPPED,
    /** A file that holds no message. */
    PASSED_OVER;

    @JsonValue
    @Override
    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  public static Fate skipped(String file, long position, Exception fault) {
    return new Fate(
        file, position, Status.SKIPPED, "", "", "", ReadError.of(file, position, fault).cause());
  }

  public static Fate passedOver(String file, String reason) {
    return new Fate(file, 0, Status.PASSED_OVER, "", "", "", Text.line(reason));
  }

  static Fate leftOut(String file, long position, String id, String reason) {
    return new Fate(file, position, Status.LEFT_OUT, id, "", "", reason);
  }

  /** The errors among these. */
  public static List<ReadError> errors(List<Fate> fates) {
    return fates.stream()
        .filter(fate -> fate.status == Status.SKIPPED)
        .map(fate -> new ReadError(fate.file, fate.position, fate.reason))
        .toList();
  }

  /** The place, as in "inbox.mbox:12", and the reason. */
  @Override
  public String toString() {
    return new ReadError(file, position, reason).toString();
  }
}
