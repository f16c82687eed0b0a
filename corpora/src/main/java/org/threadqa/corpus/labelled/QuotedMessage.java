package org.threadqa.corpus.labelled;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.InputException;
import org.threadqa.cas.Spans;
import org.threadqa.corpus.MailMessage;
import org.threadqa.corpus.message.Address;
import org.threadqa.corpus.message.Body;
import org.threadqa.corpus.mime.Addresses;

/**
 * A message that survives only in the text of another, its carrier, as marks in that text. The
 * carrier's own words are the last such message, and have its header.
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
record QuotedMessage(Mark body, @Nullable Mark from, List<Mark> to, @Nullable Mark subject) {
  /** Quoted dates are in no one form, so the messages are an hour apart from this instant. */
  private static final Instant FIRST_DATE = Instant.parse("2020-01-01T00:00:00Z");

  QuotedMessage {
    requireNonNull(body, "body is missing");
    to = to == null ? List.of() : List.copyOf(to);
  }

  /** Marks each message of a thread in their carrier. */
  static List<QuotedMessage> of(List<MailMessage> messages, MailMessage carrier) {
    String text = Spans.collapse(carrier.body().text());
    Function<String, Optional<Mark>> mark =
        piece ->
            Mark.of(new Passage(carrier.id(), piece, null), text)
                .filter(found -> found.end() > found.begin());
    List<QuotedMessage> quoted = new ArrayList<>();
    for (MailMessage message : messages) {
      Mark body =
          Mark.of(new Passage(carrier.id(), message.body().text(), null), text)
              .orElseThrow(
                  () ->
                      new InputException(
                          "%s does not quote %s.".formatted(carrier.id(), message.id())));
      quoted.add(
          quoted.size() == messages.size() - 1
              ? new QuotedMessage(body, null, List.of(), null)
              : new QuotedMessage(
                  body,
                  mark.apply(message.sender().name()).orElse(null),
                  message.recipients().stream()
                      .flatMap(
                          person ->
                              mark
                                  .apply(person.name().isEmpty() ? person.address() : person.name())
                                  .stream())
                      .toList(),
                  mark.apply(message.subject()).orElse(null)));
    }
    return quoted;
  }

  /** The messages under these ids, unless the carrier lacks some of their text. */
  static Optional<List<MailMessage>> cut(
      List<QuotedMessage> quoted, List<String> ids, MailMessage carrier) {
    String text = Spans.collapse(carrier.body().text());
    Function<Mark, String> read = mark -> mark.in(text).map(Passage::text).orElse("");
    List<MailMessage> messages = new ArrayList<>();
    for (int i = 0; i < quoted.size(); i++) {
      QuotedMessage part = quoted.get(i);
      Optional<String> body = part.body.uncollapsedIn(carrier.body().text());
      if (body.isEmpty()) {
        return Optional.empty();
      }
      boolean own = i == quoted.size() - 1;
      messages.add(
          new MailMessage(
              ids.get(i),
              i == 0 ? null : ids.get(i - 1),
              own
                  ? carrier.sender()
                  : new Address("", Optional.ofNullable(part.from).map(read).orElse("")),
              own ? carrier.recipients() : part.to.stream().map(read).map(Addresses::one).toList(),
              FIRST_DATE.plus(Duration.ofHours(i)),
              own ? carrier.subject() : Optional.ofNullable(part.subject).map(read).orElse(""),
              Body.of(body.get()),
              false,
              false,
              List.of(),
              List.of()));
    }
    return Optional.of(messages);
  }
}
