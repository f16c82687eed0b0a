package org.threadqa.corpus.labelled;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZUtils;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.AnswerPassages;
import org.threadqa.cas.InputException;
import org.threadqa.cas.MessageKind;
import org.threadqa.cas.Spans;
import org.threadqa.type.AnswerLink;
import org.threadqa.type.AnswerPassage;
import org.threadqa.type.Message;
import org.threadqa.type.MessageThread;
import org.threadqa.type.Question;

/**
 * The questions of one thread: a line of {@code labels.jsonl}, or of a run's {@code threads.jsonl}.
 *
 * @param source the archive that the thread is from, where that is known
 * @param gist one short question for the first message that asks
 * @param kind that of the first message, where it is labelled
 * @param status the status that a system gave the thread
 */
public record Labels(
    @JsonAlias("id") String thread,
    @Nullable String source,
    List<LabelledQuestion> questions,
    @Nullable Passage gist,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String kind,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String status) {
  static final ObjectMapper JSON =
      new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  public Labels {
    requireNonNull(thread, "thread is missing");
    questions = List.copyOf(requireNonNull(questions, "questions is missing"));
    kind = kind == null || kind.isBlank() ? null : MessageKind.of(kind.strip()).label();
  }

  public Labels(
      String thread,
      @Nullable String source,
      List<LabelledQuestion> questions,
      @Nullable Passage gist) {
    this(thread, source, questions, gist, null, null);
  }

  /** Reads a JSON Lines file. */
  public static List<Labels> read(Path file) {
    return readLines(file, Labels.class);
  }

  static <T> List<T> readLines(Path file, Class<T> type) {
    if (!Files.isRegularFile(file)) {
      throw new InputException("There is no file " + file + ".");
    }
    try (InputStream stored = Files.newInputStream(file);
        InputStream in =
            XZUtils.isCompressedFileName(file.toString())
                ? new XZCompressorInputStream(stored)
                : stored;
        MappingIterator<T> lines = JSON.readerFor(type).readValues(in)) {
      return lines.readAll();
    } catch (JsonProcessingException e) {
      String cause = e.getCause() == null ? e.getOriginalMessage() : e.getCause().getMessage();
      throw new InputException(
          "%s, line %d: %s"
              .formatted(file, e.getLocation() == null ? 1 : e.getLocation().getLineNr(), cause),
          e);
    } catch (IOException e) {
      throw new InputException("Cannot read %s: %s".formatted(file, e.getMessage()), e);
    }
  }

  /** The questions and links of a CAS, whoever made them. */
  public static Labels of(JCas cas) {
    NavigableMap<Integer, String> messages = new TreeMap<>(Map.of(0, ""));
    cas.select(Message.class)
        .forEach(
            message ->
                messages.put(
                    message.getBegin(), Objects.requireNonNullElse(message.getMessageId(), "")));
    AnswerPassages passages = new AnswerPassages(cas);
    Map<Annotation, List<Passage>> answers = new HashMap<>();
    // A link that a person drew has no rank, and comes first.
    for (AnswerLink link :
        cas.select(AnswerLink.class)
            .sorted(Comparator.comparingInt(AnswerLink::getRank))
            .toList()) {
      Annotation answer = link.getDependent();
      if (answer != null) {
        Annotation passage = passages.of(answer);
        answers
            .computeIfAbsent(link.getGovernor(), unused -> new ArrayList<>())
            .add(
                new Passage(
                    messages.floorEntry(answer.getBegin()).getValue(),
                    Spans.collapse(answer),
                    link.getScore(),
                    passage instanceof AnswerPassage ? Spans.collapse(passage) : null));
      }
    }
    List<LabelledQuestion> questions =
        cas.select(Question.class)
            .map(
                question ->
                    new LabelledQuestion(
                        messages.floorEntry(question.getBegin()).getValue(),
                        Spans.collapse(question),
                        question.getForm(),
                        question.getBorderline(),
                        answers.getOrDefault(question, List.of())))
            .toList();
    Optional<MessageThread> thread = cas.select(MessageThread.class).findFirst();
    String id = thread.map(whole -> String.valueOf(whole.getThreadId())).orElse("");
    String kind = cas.select(Message.class).findFirst().map(Message::getKind).orElse(null);
    return new Labels(
        id, null, questions, null, kind, thread.map(MessageThread::getStatus).orElse(null));
  }

  /** Whether any answer has its passage. */
  public boolean hasPassages() {
    return questions.stream()
        .flatMap(question -> question.answers().stream())
        .anyMatch(answer -> answer.passage() != null);
  }

  /** The same labels with other message ids. */
  public Labels renamed(UnaryOperator<String> ids) {
    UnaryOperator<Passage> moved =
        passage ->
            new Passage(
                ids.apply(passage.message()), passage.text(), passage.score(), passage.passage());
    return new Labels(
        thread,
        source,
        questions.stream()
            .map(
                question ->
                    new LabelledQuestion(
                        ids.apply(question.message()),
                        question.text(),
                        question.form(),
                        question.borderline(),
                        question.answers().stream().map(moved).toList(),
                        question.standalone()))
            .toList(),
        gist == null ? null : moved.apply(gist),
        kind,
        status);
  }
}
