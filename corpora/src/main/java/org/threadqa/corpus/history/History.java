package org.threadqa.corpus.history;

import java.util.List;
import org.threadqa.corpus.message.Mail;

/**
 * A message's text, taken apart.
 *
 * @param quoted the messages in it whose writer is named, each after the one that quotes it
 * @param margins the paragraphs at the two ends of its own text
 */
public record History(Outline outline, List<Quoted> quoted, Margins margins) {
  /** Reads each line once, however deep the quotes are nested. */
  public static History of(Mail mail) {
    return new HistoryReader(mail).read();
  }
}
