package org.threadqa.corpus.format;

import java.io.IOException;
import java.util.List;
import org.threadqa.corpus.message.Mail;

/** Receives what a file holds. {@code file} is a path, followed by "!/entry" inside an archive. */
public interface MailSink {
  /**
   * The rest of the work of reading one message, which may be done later on another thread. A
   * digest gives several.
   */
  @FunctionalInterface
  interface Parser {
    List<Mail> parse() throws IOException;
  }

  /**
   * Takes one message.
   *
   * @param position the line on which it starts or, in a binary file, its number, from 1
   * @param size roughly how many bytes the parser holds on to
   */
  void message(String file, long position, int size, Parser parser);

  /** Takes what could not be read: a message or, at position 0, a file or the rest of one. */
  void failure(String file, long position, Exception cause);

  /** Takes an item that is no message, such as a contact or a notice that someone has joined. */
  void leaveOut(String file, long position, String id, String reason);

  /** Hears that so many more bytes of the file on disk have been read. */
  void advance(long bytes);
}
