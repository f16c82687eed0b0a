package org.threadqa.corpus.message;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.ZoneKind;
import org.threadqa.quoting.Subject;

/**
 * One mail or forum post as its file gives it. A text that the file lacks is empty.
 *
 * @param references the ids of its ancestors, its parent last
 * @param conversation the id of its thread, where the format has one
 * @param threadIndex Outlook's field of that name, which lists its ancestors in Base64
 * @param acceptedId the id of the message that this one marks as the accepted answer
 * @param tableRow whether it is a row of a table, whose ids need not hold beyond its file or thread
 * @param unwanted why it is left out by default, or null
 */
public record Mail(
    String id,
    List<String> references,
    String conversation,
    String threadIndex,
    Address sender,
    List<Address> recipients,
    @Nullable Instant date,
    String subject,
    Body body,
    boolean automatic,
    String acceptedId,
    boolean tableRow,
    @Nullable Unwanted unwanted) {

  /** This message as it appears inside one that it is attached to. */
  public Body asForward() {
    String header =
        "From: " + sender + (date == null ? "" : "\nDate: " + date) + "\nSubject: " + subject;
    return Body.join(List.of(Body.of(header), body)).as(ZoneKind.FORWARD);
  }

  /** Collects the fields that a format has, and cleans them. */
  public static final class Builder {
    private String id = "";
    private final List<String> references = new ArrayList<>();
    private String conversation = "";
    private String threadIndex = "";
    private Address sender = Address.UNKNOWN;
    private final List<Address> recipients = new ArrayList<>();
    private @Nullable Instant date;
    private String subject = "";
    private final List<Body> parts = new ArrayList<>();
    private boolean automatic;
    private String acceptedId = "";
    private boolean tableRow;
    private @Nullable Unwanted unwanted;

    public Builder id(String value) {
      id = Text.line(value);
      return this;
    }

    /** Adds an ancestor that is nearer than those added before. */
    public Builder reference(String value) {
      String ancestor = Text.line(value);
      if (!ancestor.isEmpty()) {
        references.add(ancestor);
      }
      return this;
    }

    public Builder conversation(String value) {
      conversation = Text.line(value);
      return this;
    }

    public Builder threadIndex(String value) {
      threadIndex = Text.line(value);
      return this;
    }

    public Builder sender(Address value) {
      sender = value;
      return this;
    }

    public Builder recipients(List<Address> values) {
      recipients.addAll(values);
      return this;
    }

    public Builder date(@Nullable Instant value) {
      date = value;
      return this;
    }

    public Builder subject(String value) {
      subject = Text.line(value);
      return this;
    }

    /** Sets the subject and, since a forum's title can ask, adds it to the text. */
    public Builder title(String value) {
      return subject(value).text(Body.of(subject).as(ZoneKind.TITLE));
    }

    /** Adds to the text. */
    public Builder text(Body part) {
      parts.add(part);
      return this;
    }

    public Builder automatic(boolean value) {
      automatic = value;
      return this;
    }

    public Builder acceptedId(String value) {
      acceptedId = Text.line(value);
      return this;
    }

    public Builder tableRow() {
      tableRow = true;
      return this;
    }

    /** Gives a reason to leave it out. Null keeps an earlier one. */
    public Builder unwanted(@Nullable Unwanted value) {
      unwanted = value == null ? unwanted : value;
      return this;
    }

    public Mail build() {
      return new Mail(
          id,
          List.copyOf(references),
          conversation,
          threadIndex,
          sender,
          List.copyOf(recipients),
          date,
          subject,
          Body.join(parts),
          automatic || Subject.isAutomatic(subject) || isMailSystem(sender.address()),
          acceptedId,
          tableRow,
          unwanted);
    }

    private static boolean isMailSystem(String address) {
      return address.startsWith("mailer-daemon") || address.startsWith("postmaster@");
    }
  }
}
