package org.threadqa.corpus.history;

import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.threadqa.corpus.message.Address;
import org.threadqa.corpus.message.Mail;
import org.threadqa.quoting.HeaderField;
import org.threadqa.text.Words;

/**
 * What an attribution or a block of header fields tells of the message below it.
 *
 * @param subject null if none is written
 */
record Citation(
    Address writer, List<Address> recipients, @Nullable Instant date, @Nullable String subject) {
  static final Citation NONE = new Citation(Address.UNKNOWN, List.of(), null, null);

  private static final int MOST_RECIPIENTS = 200;

  /**
   * @param outermost the message of the input that holds these lines
   */
  static Citation of(List<MarkedLine> introduction, Mail outermost) {
    Fields fields = Fields.of(introduction);
    String from = fields.get(HeaderField.FROM);
    String stamp = from.isEmpty() ? fields.lead() : from;
    Instant date = WrittenDates.find(fields.get(HeaderField.DATE), outermost.date());
    date = date == null ? WrittenDates.find(stamp, outermost.date()) : date;
    boolean plain = !from.isEmpty() && !fields.get(HeaderField.DATE).isEmpty();
    Address writer = plain ? WrittenNames.inField(from) : WrittenNames.inSentence(stamp);
    List<Address> recipients =
        Stream.of(HeaderField.TO, HeaderField.COPY)
            .flatMap(field -> WrittenNames.inList(fields.get(field)).stream())
            .limit(MOST_RECIPIENTS)
            .toList();
    return new Citation(
        withAddress(writer, outermost),
        recipients,
        date,
        fields.has(HeaderField.SUBJECT) ? fields.get(HeaderField.SUBJECT) : null);
  }

  boolean namesWriter() {
    return !writer.equals(Address.UNKNOWN);
  }

  /** Whether it only adds to an introduction right above it, as header fields do to a rule. */
  boolean restates(Citation above) {
    boolean sameWriter =
        writer.key().equals(above.writer.key())
            || (!writer.name().isEmpty() && writer.name().equals(above.writer.name()));
    return !above.namesWriter() || (sameWriter && above.subject == null && subject != null);
  }

  /**
   * Outlook writes only a colleague's name. The outermost message's header may have the address.
   */
  private static Address withAddress(Address person, Mail outermost) {
    Set<String> name = new HashSet<>(Words.of(person.name()));
    if (!person.address().isEmpty() || name.size() < 2) {
      return person;
    }
    return Stream.concat(Stream.of(outermost.sender()), outermost.recipients().stream().limit(8))
        .filter(
            known ->
                spells(known.name(), name)
                    || spells(StringUtils.substringBefore(known.address(), '@'), name))
        .findFirst()
        .map(known -> new Address(known.address(), person.name()))
        .orElse(person);
  }

  private static boolean spells(String text, Set<String> name) {
    List<String> words = Words.of(text);
    return words.size() == name.size() && name.containsAll(words);
  }
}
