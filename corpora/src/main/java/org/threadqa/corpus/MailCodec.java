package org.threadqa.corpus;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.threadqa.cas.ZoneKind;
import org.threadqa.corpus.message.Address;
import org.threadqa.corpus.message.Body;
import org.threadqa.corpus.message.Mail;

/** A message as bytes in the {@link Spool}, without the fields that only threading needs. */
final class MailCodec {
  private static final long NO_DATE = Long.MIN_VALUE;

  /** Parts the one-line fields, none of which can hold it. */
  private static final String SEPARATOR = "\n";

  private static final int FIELDS_BEFORE_PEOPLE = 3;

  private static final List<ZoneKind> KINDS = List.of(ZoneKind.values());

  private MailCodec() {}

  static byte[] encode(Mail mail) {
    List<String> lines = new ArrayList<>(List.of(mail.id(), mail.acceptedId(), mail.subject()));
    lines.add(mail.sender().address());
    lines.add(mail.sender().name());
    for (Address recipient : mail.recipients()) {
      lines.add(recipient.address());
      lines.add(recipient.name());
    }
    byte[] header = String.join(SEPARATOR, lines).getBytes(StandardCharsets.UTF_8);
    byte[] text = mail.body().text().getBytes(StandardCharsets.UTF_8);
    List<Body.Region> regions = mail.body().regions();
    int numbers = Long.BYTES + Integer.BYTES * (3 + 3 * regions.size());
    ByteBuffer out = ByteBuffer.allocate(numbers + header.length + text.length);
    out.putLong(mail.date() == null ? NO_DATE : mail.date().getEpochSecond());
    out.putInt(mail.automatic() ? 1 : 0).putInt(regions.size());
    for (Body.Region region : regions) {
      out.putInt(KINDS.indexOf(region.kind()));
      out.putInt(region.begin()).putInt(region.end());
    }
    return out.putInt(header.length).put(header).put(text).array();
  }

  static Mail decode(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    long date = in.getLong();
    boolean automatic = in.getInt() == 1;
    List<Body.Region> regions = new ArrayList<>();
    for (int left = in.getInt(); left > 0; left--) {
      regions.add(new Body.Region(KINDS.get(in.getInt()), in.getInt(), in.getInt()));
    }
    int headerLength = in.getInt();
    int textOffset = in.position() + headerLength;
    String[] lines =
        new String(bytes, in.position(), headerLength, StandardCharsets.UTF_8).split(SEPARATOR, -1);
    List<Address> people = new ArrayList<>();
    for (int i = FIELDS_BEFORE_PEOPLE; i < lines.length; i += 2) {
      people.add(new Address(lines[i], lines[i + 1]));
    }
    String text = new String(bytes, textOffset, bytes.length - textOffset, StandardCharsets.UTF_8);
    return new Mail(
        lines[0],
        List.of(),
        "",
        "",
        people.get(0),
        people.subList(1, people.size()),
        date == NO_DATE ? null : Instant.ofEpochSecond(date),
        lines[2],
        new Body(text, regions),
        automatic,
        lines[1],
        false,
        null);
  }
}
