package org.threadqa.pipeline.result;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.threadqa.cas.AnswerPassages;
import org.threadqa.cas.InputException;
import org.threadqa.cas.Spans;
import org.threadqa.cas.ZoneKind;
import org.threadqa.type.AnswerLink;
import org.threadqa.type.Message;
import org.threadqa.type.MessageThread;
import org.threadqa.type.Question;
import org.threadqa.type.Summary;
import org.threadqa.type.Zone;

/** Gathers a CAS's annotations by message and by question, in one pass over each index. */
final class ResultReader {
  private static final double SCORE_SCALE = 10_000;

  private final JCas cas;
  private final AnswerPassages passages;
  private final NavigableMap<Integer, Message> messages = new TreeMap<>();

  ResultReader(JCas cas) {
    this.cas = cas;
    passages = new AnswerPassages(cas);
    cas.getAnnotationIndex(Message.class)
        .forEach(message -> messages.put(message.getBegin(), message));
  }

  ThreadResult read() {
    Iterator<MessageThread> threads = cas.getAnnotationIndex(MessageThread.class).iterator();
    if (!threads.hasNext()) {
      throw new InputException("The document has no MessageThread annotation.");
    }
    MessageThread thread = threads.next();
    return new ThreadResult(
        thread.getThreadId(),
        requireNonNullElse(thread.getSubject(), ""),
        thread.getStatus(),
        messages(),
        questions());
  }

  private List<MessageResult> messages() {
    Map<Message, StringBuilder> texts = new HashMap<>();
    for (Zone zone : cas.getAnnotationIndex(Zone.class)) {
      if (ZoneKind.of(zone).isContent()) {
        StringBuilder text = texts.computeIfAbsent(messageOf(zone), message -> new StringBuilder());
        text.append(text.isEmpty() ? "" : "\n\n")
            .append(cas.getDocumentText(), zone.getBegin(), zone.getEnd());
      }
    }
    Map<Message, String> summaries = new HashMap<>();
    cas.getAnnotationIndex(Summary.class)
        .forEach(summary -> summaries.put(messageOf(summary), summary.getText()));
    return messages.values().stream()
        .map(
            m ->
                new MessageResult(
                    m.getMessageId(),
                    m.getParentId(),
                    m.getQuotedIn(),
                    m.getKind(),
                    m.getSenderAddress(),
                    m.getSenderName(),
                    m.getDate(),
                    Objects.toString(texts.get(m), ""),
                    summaries.get(m)))
        .toList();
  }

  private List<QuestionResult> questions() {
    Map<Annotation, List<AnswerLink>> links = new HashMap<>();
    for (AnswerLink link : cas.getAnnotationIndex(AnswerLink.class)) {
      links.computeIfAbsent(link.getGovernor(), question -> new ArrayList<>()).add(link);
    }
    List<QuestionResult> questions = new ArrayList<>();
    for (Question q : cas.getAnnotationIndex(Question.class)) {
      List<AnswerResult> answers =
          links.getOrDefault(q, List.of()).stream()
              .sorted(Comparator.comparingInt(AnswerLink::getRank))
              .map(this::answer)
              .toList();
      questions.add(
          new QuestionResult(
              messageOf(q).getMessageId(),
              Spans.collapse(q),
              q.getForm(),
              q.getAnswerType(),
              q.getAddressee(),
              q.getFollowUp(),
              round(q.getScore()),
              round(q.getOpenChance()),
              q.getOrigin(),
              q.getBegin(),
              q.getEnd(),
              answers));
    }
    return List.copyOf(questions);
  }

  private AnswerResult answer(AnswerLink link) {
    List<String> reasons =
        link.getReasons() == null ? List.of() : List.of(link.getReasons().toArray());
    Annotation passage = passages.of(link);
    return new AnswerResult(
        messageOf(link).getMessageId(),
        Spans.collapse(link),
        passage.getCoveredText(),
        round(link.getScore()),
        reasons,
        link.getBegin(),
        link.getEnd(),
        passage.getBegin(),
        passage.getEnd());
  }

  private Message messageOf(Annotation annotation) {
    Map.Entry<Integer, Message> entry = messages.floorEntry(annotation.getBegin());
    if (entry == null) {
      throw new InputException(
          "The %s at offset %d is in no Message."
              .formatted(annotation.getType().getShortName(), annotation.getBegin()));
    }
    return entry.getValue();
  }

  private static double round(double score) {
    return Math.rint(score * SCORE_SCALE) / SCORE_SCALE;
  }
}
