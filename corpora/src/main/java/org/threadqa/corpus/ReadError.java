package org.threadqa.corpus;

import java.io.Serializable;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.message.Text;

/**
 * Input that was skipped.
 *
 * @param file its path, followed by "!/entry" inside an archive
 * @param position the line on which the message starts, or its number in a binary file; 0 when the
 *     fault is the file's as a whole
 */
public record ReadError(String file, long position, String cause) implements Serializable {

  /** The error that a failure to read amounts to. */
  public static ReadError of(String file, long position, Exception fault) {
    String cause;
    if (fault instanceof InputException) {
      cause = String.valueOf(fault.getMessage());
    } else if (fault instanceof AccessDeniedException) {
      cause = "Permission to read it is denied.";
    } else if (fault instanceof NoSuchFileException) {
      cause = "It has gone, or is a link to nothing.";
    } else {
      cause =
          "It is damaged or cut short"
              + (fault.getMessage() == null ? "." : ": " + fault.getMessage());
    }
    return new ReadError(file, position, Text.line(cause));
  }

  @Override
  public String toString() {
    return file + (position == 0 ? "" : ":" + position) + ": " + cause;
  }
}
