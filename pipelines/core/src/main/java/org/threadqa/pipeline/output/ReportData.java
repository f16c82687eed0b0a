package org.threadqa.pipeline.output;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.Spans;
import org.threadqa.cas.ZoneKind;
import org.threadqa.pipeline.result.AnswerResult;
import org.threadqa.pipeline.result.MessageResult;
import org.threadqa.pipeline.result.QuestionResult;
import org.threadqa.pipeline.result.ThreadResult;
import org.threadqa.type.Message;
import org.threadqa.type.Zone;

/**
 * What the report's scripts read. The index must load fast for a large archive, so its records are
 * written as arrays, and list.js names their fields in this order.
 */
final class ReportData {
  private static final int INDEX_TEXT_LENGTH = 300;
  private static final int DAY_LENGTH = "2024-03-04".length();

  /** A thread in the index. */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  record Entry(
      String subject, String day, int messages, List<String> people, List<Asked> questions) {}

  /** A question in the index. People are positions in the entry's list; -1 is nobody. */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  record Asked(
      String text, @Nullable String form, String day, int asker, int answerer, String answer) {}

  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  record Span(int begin, int end, String kind) {}

  record Mail(
      String id,
      String from,
      @Nullable String date,
      boolean recovered,
      @Nullable String summary,
      List<Span> zones) {}

  /** A thread as the thread view shows it. */
  record Text(
      String text, @Nullable String status, List<Mail> messages, List<QuestionResult> questions) {}

  private ReportData() {}

  static Entry entry(ThreadResult thread) {
    Map<String, Integer> people = new LinkedHashMap<>();
    Map<String, MessageResult> messages = new HashMap<>();
    for (MessageResult message : thread.messages()) {
      people.putIfAbsent(person(message), people.size());
      messages.put(message.id(), message);
    }
    Function<String, Integer> sender =
        id -> requireNonNull(people.get(person(requireNonNull(messages.get(id)))));
    List<Asked> questions = new ArrayList<>();
    for (QuestionResult question : thread.questions()) {
      Optional<AnswerResult> best = question.answers().stream().findFirst();
      questions.add(
          new Asked(
              shorten(question.text()),
              question.form(),
              day(requireNonNull(messages.get(question.message()))),
              sender.apply(question.message()),
              best.map(AnswerResult::message).map(sender).orElse(-1),
              best.map(answer -> shorten(Spans.collapse(answer.passage()))).orElse("")));
    }
    String day = thread.messages().stream().map(ReportData::day).max(String::compareTo).orElse("");
    return new Entry(
        shorten(thread.subject()),
        day,
        thread.messages().size(),
        List.copyOf(people.keySet()),
        questions);
  }

  static Text text(JCas cas, ThreadResult thread) {
    Iterator<MessageResult> results = thread.messages().iterator();
    Deque<Zone> zones = new ArrayDeque<>();
    cas.getAnnotationIndex(Zone.class).forEach(zones::add);
    List<Mail> mails = new ArrayList<>();
    for (Message message : cas.getAnnotationIndex(Message.class)) {
      List<Span> spans = new ArrayList<>();
      while (!zones.isEmpty() && zones.getFirst().getBegin() < message.getEnd()) {
        Zone zone = zones.removeFirst();
        spans.add(new Span(zone.getBegin(), zone.getEnd(), ZoneKind.of(zone).label()));
      }
      MessageResult result = results.next();
      mails.add(
          new Mail(
              result.id(),
              person(result),
              result.date(),
              result.quotedIn() != null,
              result.summary(),
              spans));
    }
    return new Text(cas.getDocumentText(), thread.status(), mails, thread.questions());
  }

  private static String person(MessageResult message) {
    String address = requireNonNullElse(message.from(), "");
    String name = requireNonNullElse(message.name(), "");
    return name.isEmpty() || address.isEmpty() ? name + address : name + " <" + address + ">";
  }

  private static String day(MessageResult message) {
    return StringUtils.left(requireNonNullElse(message.date(), ""), DAY_LENGTH);
  }

  private static String shorten(String text) {
    return StringUtils.abbreviate(text, "…", INDEX_TEXT_LENGTH);
  }
}
