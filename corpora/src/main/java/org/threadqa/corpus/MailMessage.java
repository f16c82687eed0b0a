package org.threadqa.corpus;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.threadqa.corpus.message.Address;
import org.threadqa.corpus.message.Body;

/**
 * A message in its thread.
 *
 * @param id unique in the archive
 * @param parentId the id of an earlier message of the thread, or null
 * @param automatic whether a program sent it, as with an absence notice or a bounce
 * @param accepted whether a forum marks it as the accepted answer
 * @param sources the files that hold it, sorted
 * @param aliases the other ids that its copies carry, sorted
 * @param quotedIn for a message that is recovered from a quote, the id of one that quotes it
 */
public record MailMessage(
    String id,
    @Nullable String parentId,
    Address sender,
    List<Address> recipients,
    @Nullable Instant date,
    String subject,
    Body body,
    boolean automatic,
    boolean accepted,
    List<String> sources,
    List<String> aliases,
    @Nullable String quotedIn) {
  public MailMessage {
    recipients = List.copyOf(recipients);
    sources = List.copyOf(sources);
    aliases = List.copyOf(aliases);
  }

  /** A message that is in the input itself. */
  public MailMessage(
      String id,
      @Nullable String parentId,
      Address sender,
      List<Address> recipients,
      @Nullable Instant date,
      String subject,
      Body body,
      boolean automatic,
      boolean accepted,
      List<String> sources,
      List<String> aliases) {
    this(
        id,
        parentId,
        sender,
        recipients,
        date,
        subject,
        body,
        automatic,
        accepted,
        sources,
        aliases,
        null);
  }
}
