package org.threadqa.corpus.labelled;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.InputException;
import org.threadqa.cas.Spans;
import org.threadqa.corpus.MailMessage;

/**
 * The labels of one thread without any of its text, so that they can be shared where the mail
 * cannot.
 *
 * @param quoted for a thread that survives only as quoted history, where each message stands
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record StandOff(
    String thread,
    @Nullable String source,
    List<String> messages,
    @Nullable List<QuotedMessage> quoted,
    List<Item> questions,
    @Nullable Passage gist,
    @Nullable String kind) {

  /**
   * A {@link LabelledQuestion} without its text.
   *
   * @param passages one for each answer, where they are labelled
   */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  record Item(
      Mark at,
      @Nullable String form,
      boolean borderline,
      List<Mark> answers,
      @Nullable List<Mark> passages,
      @Nullable String standalone) {}

  public StandOff {
    if (!requireNonNull(thread, "thread is missing").matches("[\\w-]+")) {
      throw new IllegalArgumentException("a thread's name may hold only letters, digits, - and _");
    }
    messages = List.copyOf(requireNonNull(messages, "messages is missing"));
    questions = List.copyOf(requireNonNull(questions, "questions is missing"));
    if (quoted != null && (quoted.isEmpty() || quoted.size() != messages.size())) {
      throw new IllegalArgumentException("quoted must have one item for each message");
    }
  }

  /**
   * Takes the text out of the labels of a folder in the mail-qa format.
   *
   * @param carriers a folder whose threads of the same names are the messages that quote these
   */
  public static List<StandOff> of(Path folder, @Nullable Path carriers) {
    return Labels.read(folder.resolve(LabelledCorpus.LABELS)).stream()
        .map(
            labels ->
                of(
                    labels,
                    LabelledCorpus.load(folder, labels.thread()).messages(),
                    carriers == null
                        ? null
                        : LabelledCorpus.load(carriers, labels.thread()).messages().get(0)))
        .toList();
  }

  static StandOff of(Labels labels, List<MailMessage> messages, @Nullable MailMessage carrier) {
    UnaryOperator<String> bodies = bodies(messages);
    Passage gist = labels.gist();
    return new StandOff(
        labels.thread(),
        labels.source(),
        messages.stream().map(MailMessage::id).toList(),
        carrier == null ? null : QuotedMessage.of(messages, carrier),
        labels.questions().stream()
            .map(question -> item(labels.thread(), question, bodies))
            .toList(),
        gist == null
            ? null
            : new Passage(
                gist.message(),
                Rewording.hide(Spans.collapse(gist.text()), bodies.apply(gist.message())),
                null),
        labels.kind());
  }

  private static Item item(String thread, LabelledQuestion question, UnaryOperator<String> bodies) {
    Function<Passage, Optional<Mark>> find =
        passage -> Mark.of(passage, bodies.apply(passage.message()));
    Function<Passage, Mark> mark =
        passage ->
            find.apply(passage)
                .orElseThrow(
                    () ->
                        new InputException(
                            "In thread %s, %s does not hold \"%s\"."
                                .formatted(thread, passage.message(), passage.text())));
    List<Mark> passages =
        question.answers().stream()
            .flatMap(
                answer ->
                    Optional.ofNullable(answer.passage())
                        .flatMap(text -> find.apply(new Passage(answer.message(), text, null)))
                        .stream())
            .toList();
    return new Item(
        mark.apply(question.passage()),
        question.form(),
        question.borderline(),
        question.answers().stream().map(mark).toList(),
        passages.isEmpty() || passages.size() < question.answers().size() ? null : passages,
        question.standalone() == null
            ? null
            : Rewording.hide(
                Spans.collapse(question.standalone()), bodies.apply(question.message())));
  }

  /** The ids of the real messages that the thread is made from. */
  List<String> needs() {
    return quoted == null ? messages : List.of(quoted.get(0).body().message());
  }

  /** The thread's messages, if the mail has all that they {@linkplain #needs need}. */
  Optional<List<MailMessage>> messagesIn(Map<String, MailMessage> mail) {
    List<MailMessage> found = needs().stream().map(mail::get).toList();
    if (found.contains(null)) {
      return Optional.empty();
    }
    return quoted == null
        ? Optional.of(found.stream().distinct().toList())
        : QuotedMessage.cut(quoted, messages, found.get(0));
  }

  /** The labels with their text, unless the messages lack some of it. */
  Optional<Labels> join(List<MailMessage> found) {
    UnaryOperator<String> bodies = bodies(found);
    List<LabelledQuestion> joined =
        questions.stream().flatMap(item -> join(item, bodies).stream()).toList();
    Optional<Passage> worded =
        Optional.ofNullable(gist)
            .flatMap(
                hidden ->
                    Rewording.reveal(hidden.text(), bodies.apply(hidden.message()))
                        .map(text -> new Passage(hidden.message(), text, null)));
    return joined.size() < questions.size()
        ? Optional.empty()
        : Optional.of(new Labels(thread, source, joined, worded.orElse(null), kind, null));
  }

  private static Optional<LabelledQuestion> join(Item item, UnaryOperator<String> bodies) {
    Function<Mark, Optional<String>> read =
        mark -> mark.in(bodies.apply(mark.message())).map(Passage::text);
    List<Passage> answers = new ArrayList<>();
    for (int i = 0; i < item.answers.size(); i++) {
      Optional<String> text = read.apply(item.answers.get(i));
      if (text.isEmpty()) {
        return Optional.empty();
      }
      String passage =
          item.passages == null || i >= item.passages.size()
              ? null
              : read.apply(item.passages.get(i)).orElse(null);
      answers.add(new Passage(item.answers.get(i).message(), text.get(), null, passage));
    }
    String standalone =
        item.standalone == null
            ? null
            : Rewording.reveal(item.standalone, bodies.apply(item.at.message())).orElse(null);
    return read.apply(item.at)
        .map(
            text ->
                new LabelledQuestion(
                    item.at.message(), text, item.form, item.borderline, answers, standalone));
  }

  /** Gives the collapsed body of the message with an id, or nothing. */
  private static UnaryOperator<String> bodies(List<MailMessage> messages) {
    Map<String, String> bodies = new HashMap<>();
    for (MailMessage message : messages) {
      String body = Spans.collapse(message.body().text());
      bodies.put(message.id(), body);
      message.aliases().forEach(alias -> bodies.put(alias, body));
    }
    return id -> bodies.getOrDefault(id, "");
  }
}
