package org.threadqa.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.threadqa.cas.Spans;
import org.threadqa.cas.checks.Checks;
import org.threadqa.corpus.Archive;
import org.threadqa.corpus.ReadOptions;
import org.threadqa.corpus.ThreadCas;
import org.threadqa.pipeline.Engine;
import org.threadqa.pipeline.Pipeline;
import org.threadqa.pipeline.result.MessageResult;
import org.threadqa.pipeline.result.QuestionResult;
import org.threadqa.pipeline.result.ThreadResult;

/**
 * Writes random conversations in mixed quoting styles, saves them in several ways, and reads them.
 */
class ConversationPropertiesTest {
  private static final Engine ENGINE = Pipeline.load("fast").createEngine();
  private static final JCas CAS = ENGINE.newCas();
  private static final List<String> PEOPLE = List.of("Ana Reyes", "Ben Okafor", "Cara Lind");
  private static final List<String> THINGS =
      List.of(
          "boathouse",
          "budget",
          "ferry",
          "harbour",
          "invoice",
          "kiln",
          "ladder",
          "pump",
          "roof",
          "seminar",
          "tent",
          "van");
  private static final List<String> SENTENCES =
      List.of(
          "Who has the papers for the %s and the %s?",
          "Is the %s ready before the %s?",
          "We checked the %s on Monday, and then the %s.",
          "Nobody has paid for the %s or the %s so far.");

  /** A message, with all that it quotes in its body. */
  private record Sent(
      int number, int parent, String sender, ZonedDateTime time, List<String> own, String body) {
    String address() {
      return sender.toLowerCase(Locale.ROOT).replace(' ', '.') + "@example.org";
    }

    String subject() {
      return parent < 0 ? "Plans" : "Re: Plans";
    }
  }

  /** The ids that a program may give. */
  private enum Ids {
    LINKED,
    UNLINKED,
    NONE,
    ALL_THE_SAME
  }

  @TempDir Path scratch;

  static IntStream seeds() {
    return IntStream.range(0, 100);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void nothingIsLostWhateverTheOrderTheFilesAndTheIds(int seed) throws IOException {
    Random random = new Random(seed);
    List<Sent> sent = conversation(random);
    for (Ids ids : Ids.values()) {
      assertThat(analyse(sent, ids, random).stream().flatMap(thread -> thread.messages().stream()))
          .as("%s", ids)
          .allMatch(message -> message.quotedIn() == null)
          .map(message -> Spans.collapse(message.text()))
          .containsExactlyInAnyOrderElementsOf(
              sent.stream().map(message -> String.join(" ", message.own)).toList());
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aThreadWithoutItsEarlierMessagesGivesTheSameQuestions(int seed) throws IOException {
    Random random = new Random(seed);
    List<Sent> sent = conversation(random);
    List<Sent> unanswered =
        sent.stream()
            .filter(message -> sent.stream().noneMatch(reply -> reply.parent == message.number))
            .toList();
    List<Sent> some =
        sent.stream()
            .filter(message -> unanswered.contains(message) || random.nextBoolean())
            .toList();
    List<String> questions = questions(analyse(sent, Ids.LINKED, random));

    for (List<Sent> kept : List.of(unanswered, some)) {
      List<ThreadResult> threads = analyse(kept, Ids.values()[random.nextInt(3)], random);

      assertThat(threads)
          .singleElement()
          .satisfies(thread -> assertThat(thread.messages()).hasSameSizeAs(sent));
      assertThat(questions(threads)).isNotEmpty().containsExactlyInAnyOrderElementsOf(questions);
    }
  }

  @Test
  void aHugeLogCostsFewAnnotations() {
    String log = "2024-03-04 09:00:12 WARN pool is full\n".repeat(100_000);
    JCas cas = ENGINE.newCas();
    try (Archive archive =
        Archive.ofText(
            "It stops here:\n\n" + log + "\nWhy is the pool full?", ReadOptions.defaults())) {
      ThreadCas.fill(cas, archive.load(0));
    }
    ENGINE.process(cas);

    assertThat(Checks.problems(cas)).isEmpty();
    assertThat(cas.getAnnotationIndex().size()).isLessThan(50_000);
    assertThat(ThreadResult.of(cas).questions())
        .map(QuestionResult::text)
        .containsExactly("Why is the pool full?");
    assertThat(ThreadResult.of(cas).messages().get(0).text()).contains(log);
  }

  private static List<String> questions(List<ThreadResult> threads) {
    return threads.stream()
        .flatMap(
            thread ->
                thread.questions().stream()
                    .map(question -> asker(thread, question) + " " + question.text()))
        .toList();
  }

  private static String asker(ThreadResult thread, QuestionResult question) {
    return thread.messages().stream()
        .filter(message -> message.id().equals(question.message()))
        .map(MessageResult::from)
        .findFirst()
        .orElseThrow();
  }

  private static List<Sent> conversation(Random random) {
    List<String> sentences = new ArrayList<>();
    for (int i = 0; i < THINGS.size(); i++) {
      for (int step = 0; step < SENTENCES.size(); step++) {
        sentences.add(
            SENTENCES
                .get(step)
                .formatted(THINGS.get(i), THINGS.get((i + step + 1) % THINGS.size())));
      }
    }
    Collections.shuffle(sentences, random);
    Iterator<String> unused = sentences.iterator();
    List<Sent> sent = new ArrayList<>();
    ZonedDateTime time = ZonedDateTime.parse("2024-03-14T09:00:00Z");
    for (int number = 0, size = 2 + random.nextInt(6); number < size; number++) {
      String sender = PEOPLE.get(random.nextInt(PEOPLE.size()));
      List<String> own =
          number == 0
              ? List.of(unused.next(), "When do we meet?")
              : Stream.generate(unused::next).limit(1 + random.nextInt(3)).toList();
      String text =
          String.join("\n\n", own) + (random.nextBoolean() ? "\n\nThanks,\n" + sender : "");
      int parent = number == 0 ? -1 : random.nextInt(3) == 0 ? random.nextInt(number) : number - 1;
      time = time.plusMinutes(random.nextBoolean() ? 60 : 3 + random.nextInt(2000));
      sent.add(
          new Sent(
              number,
              parent,
              sender,
              time,
              own,
              parent < 0 ? text : reply(text, sent.get(parent), random)));
    }
    return sent;
  }

  private static String reply(String text, Sent parent, Random random) {
    // A client writes the time in its own zone.
    ZonedDateTime time = parent.time.plusHours(random.nextInt(3) - 1);
    String mailbox = parent.sender + " <" + parent.address() + ">";
    String attribution =
        "On %s %s wrote:\n".formatted(format(time, "EEE, MMM d, uuuu 'at' h:mm a"), mailbox);
    String marked = parent.body.replaceAll("(?m)^", "> ");
    return switch (random.nextInt(5)) {
      case 0 -> text + "\n\n" + attribution + marked;
      case 1 -> attribution + marked + "\n\n" + text;
      case 2 -> text + "\n\n> " + attribution + ">\n" + marked;
      case 3 ->
          "%s\n\n-----Original Message-----\nFrom: %s\nSent: %s\nTo: Team\nSubject: %s\n\n%s"
              .formatted(
                  text,
                  mailbox,
                  format(time, "EEEE, MMMM d, uuuu h:mm a"),
                  parent.subject(),
                  parent.body);
      default ->
          "%s\n\n%s on %s\nTo: Team\ncc:\nSubject: %s\n\n%s"
              .formatted(
                  text, mailbox, format(time, "MM/dd/uuuu hh:mm a"), parent.subject(), parent.body);
    };
  }

  private static String format(ZonedDateTime time, String pattern) {
    return DateTimeFormatter.ofPattern(pattern, Locale.US).format(time);
  }

  private List<ThreadResult> analyse(List<Sent> sent, Ids ids, Random random) throws IOException {
    Path folder = Files.createTempDirectory(scratch, "mail");
    List<Sent> shuffled = new ArrayList<>(sent);
    Collections.shuffle(shuffled, random);
    int files = 1 + random.nextInt(3);
    for (Sent message : shuffled) {
      Files.writeString(
          folder.resolve(random.nextInt(files) + ".mbox"),
          entry(message, ids),
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
    }
    List<ThreadResult> threads = new ArrayList<>();
    try (Archive archive = Archive.open(List.of(folder), ReadOptions.defaults())) {
      for (int i = 0; i < archive.threadCount(); i++) {
        CAS.reset();
        ThreadCas.fill(CAS, archive.load(i));
        ENGINE.process(CAS);
        threads.add(ThreadResult.of(CAS));
      }
    }
    return threads;
  }

  private static String entry(Sent message, Ids ids) {
    String id =
        ids == Ids.NONE
            ? ""
            : "Message-ID: <%d@example.org>\n"
                .formatted(ids == Ids.ALL_THE_SAME ? 0 : message.number);
    String link =
        ids == Ids.LINKED && message.parent >= 0
            ? "In-Reply-To: <%d@example.org>\n".formatted(message.parent)
            : "";
    return "From someone Mon Mar  4 09:00:00 2024\n%s%sFrom: %s <%s>\nTo: team@example.org\nDate: %s\nSubject: %s\n\n%s\n\n"
        .formatted(
            id,
            link,
            message.sender,
            message.address(),
            DateTimeFormatter.RFC_1123_DATE_TIME.format(message.time),
            message.subject(),
            message.body);
  }
}
