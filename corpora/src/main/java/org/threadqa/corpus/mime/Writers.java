package org.threadqa.corpus.mime;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.threadqa.corpus.message.Address;

/** Finds who wrote a message. To pass DMARC, a list puts its own address into From. */
final class Writers {
  private static final Pattern VIA = Pattern.compile("(?i)'?(.+?)'? \\(?via (.+?)\\)?");

  /** The writer's address inside the list's domain, as in ana=example.org@lists.example.net. */
  private static final Pattern EMBEDDED =
      Pattern.compile("([^=@]+)=(?:40)?([^=@]+\\.[a-z]{2,})@.+");

  private static final List<String> ORIGINAL_FIELDS =
      List.of("x-original-from", "x-original-sender", "x-mailfrom");
  private static final int LONGEST_NAME = 200;

  private Writers() {}

  static Address of(HeaderFields header) {
    Address from = from(header);
    if (!header.has("list-id") && !StringUtils.containsIgnoreCase(from.name(), "via ")) {
      return from;
    }
    Matcher via = VIA.matcher(StringUtils.left(from.name(), LONGEST_NAME));
    boolean relayed = via.matches();
    String name = relayed ? via.group(1) : from.name();
    Matcher embedded = EMBEDDED.matcher(from.address());
    if (embedded.matches()) {
      return new Address(embedded.group(1) + "@" + embedded.group(2), name);
    }
    if (from.address().endsWith(".invalid") && header.has("list-id")) {
      return new Address(StringUtils.removeEnd(from.address(), ".invalid"), name);
    }
    boolean listsOwn =
        isList(from, header)
            || (relayed && from.address().startsWith(via.group(2).toLowerCase(Locale.ROOT) + "@"));
    if (!relayed && !listsOwn) {
      return from;
    }
    return candidates(header, name, relayed)
        .filter(writer -> !writer.address().isEmpty() && !writer.address().equals(from.address()))
        .map(
            writer ->
                new Address(
                    writer.address(), relayed || writer.name().isEmpty() ? name : writer.name()))
        .findFirst()
        // Under the list's address, all such writers would be one person.
        .orElse(relayed && listsOwn ? new Address("", name) : from);
  }

  private static Stream<Address> candidates(HeaderFields header, String name, boolean relayed) {
    List<Address> replyTo = Addresses.list(header.get("reply-to"));
    return Stream.of(
            ORIGINAL_FIELDS.stream().map(header::get).map(Addresses::one),
            Stream.concat(replyTo.stream(), Addresses.list(header.get("cc")).stream())
                .filter(person -> !name.isEmpty() && person.name().equalsIgnoreCase(name)),
            replyTo.stream()
                .filter(person -> relayed && person.name().isEmpty() && !isList(person, header)))
        .flatMap(people -> people);
  }

  private static boolean isList(Address address, HeaderFields header) {
    String list = header.has("list-post") ? header.get("list-post") : header.get("to");
    return !address.address().isEmpty()
        && Arrays.asList(StringUtils.split(list.toLowerCase(Locale.ROOT), "<>:, ?"))
            .contains(address.address());
  }

  private static Address from(HeaderFields header) {
    Address sender = Addresses.one(header.get(header.has("from") ? "from" : "sender"));
    if (!sender.name().isEmpty() || !header.has("x-from")) {
      return sender;
    }
    // The Enron corpus keeps the display name in a field of its own, often with its gateway's mark.
    String person = StringUtils.substringBefore(header.get("x-from"), "@ENRON");
    return new Address(sender.address(), Addresses.one(person).name());
  }
}
