package org.threadqa.corpus.format;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.threadqa.corpus.message.Address;
import org.threadqa.corpus.message.Body;
import org.threadqa.corpus.message.Limits;
import org.threadqa.corpus.message.Mail;
import org.threadqa.corpus.message.Text;
import org.threadqa.corpus.message.Unwanted;
import org.threadqa.corpus.mime.HeaderFields;
import org.threadqa.corpus.mime.MimeParser;

/**
 * The properties of an Outlook message, from a .msg or a .pst file. A missing text is empty.
 *
 * @param internetHeader the header with which it arrived; sent and internal mail has none
 * @param unsent whether it is flagged as a draft
 * @param submitted whether it has a time of sending
 * @param ancestors its References and In-Reply-To fields
 */
record OutlookItem(
    String messageClass,
    String internetHeader,
    String id,
    String ancestors,
    Address sender,
    List<Address> recipients,
    @Nullable Instant date,
    String subject,
    List<Body> parts,
    boolean unsent,
    boolean submitted) {
  // Property ids from [MS-OXPROPS] that the libraries have no name for.
  static final int SENDER_SMTP_ADDRESS = 0x5D01;
  static final int SENT_REPRESENTING_SMTP_ADDRESS = 0x5D02;

  private static final Pattern NOT_MAIL =
      Pattern.compile(
          "(?i)IPM\\.(?:Contact|DistList|Appointment|Task$|StickyNote|Activity|Configuration|Microsoft\\.(?:ScheduleData|FolderDesign|WunderBar)|Rule|Sharing\\.|OLE\\.CLASS|AbchPerson)");

  /** Why an item of this class is left out, or null if it is mail. */
  static @Nullable String whyNoMail(String messageClass) {
    return NOT_MAIL.matcher(messageClass).lookingAt()
        ? "It is no mail, but an item of the class " + Text.line(messageClass) + "."
        : null;
  }

  /** A person, by the first of the addresses that is an Internet one rather than Exchange's own. */
  static Address person(String name, String... addresses) {
    for (String address : addresses) {
      if (address.contains("@") && !address.startsWith("/")) {
        return new Address(address, name.replace("'", "").equalsIgnoreCase(address) ? "" : name);
      }
    }
    return new Address("", name);
  }

  /** {@code unwanted} is what its folder says, or null. */
  Mail toMail(Limits limits, @Nullable Unwanted unwanted) throws IOException {
    // Exchange puts a line of its own above the header.
    String fields = internetHeader.replaceFirst("^Microsoft Mail Internet Headers.*\\s+", "");
    Mail header = MimeParser.parseHeader(fields, limits);
    Mail.Builder mail = new Mail.Builder();
    List<String> references = new ArrayList<>(header.references());
    references.addAll(HeaderFields.ids(ancestors));
    references.forEach(mail::reference);
    parts.forEach(mail::text);
    // Converters leave the flag set on mail that has plainly been sent.
    boolean draft = unsent && internetHeader.isBlank() && !submitted;
    mail.unwanted(unwanted).unwanted(draft ? Unwanted.DRAFTS : null);
    String kind = messageClass.toLowerCase(Locale.ROOT);
    return mail.id(HeaderFields.ids(id).stream().findFirst().orElse(header.id()))
        .threadIndex(header.threadIndex())
        .sender(header.sender().address().isEmpty() ? sender : header.sender())
        .recipients(header.recipients().isEmpty() ? recipients : header.recipients())
        .date(header.date() == null ? date : header.date())
        .subject(subject.isEmpty() ? header.subject() : subject)
        .automatic(
            header.automatic() || kind.startsWith("report.") || kind.startsWith("ipm.note.rules."))
        .build();
  }
}
