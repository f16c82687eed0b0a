package org.threadqa.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.threadqa.cas.Spans;
import org.threadqa.cas.checks.Checks;
import org.threadqa.corpus.Archive;
import org.threadqa.corpus.ReadOptions;
import org.threadqa.corpus.ThreadCas;
import org.threadqa.pipeline.Engine;
import org.threadqa.pipeline.Pipeline;
import org.threadqa.pipeline.result.AnswerResult;
import org.threadqa.pipeline.result.MessageResult;
import org.threadqa.pipeline.result.QuestionResult;
import org.threadqa.pipeline.result.ThreadResult;

/**
 * Runs each small input under {@code cases} through each preset, and compares with its right
 * result.
 */
class CasesTest {
  private static final Path CASES = Path.of("src/test/resources/cases");

  /** One engine per preset, since starting one costs more than all its cases. */
  private static final Map<String, Engine> ENGINES = new HashMap<>();

  static Stream<Arguments> cases() throws IOException {
    try (Stream<Path> folders = Files.list(CASES)) {
      List<String> names = folders.map(folder -> folder.getFileName().toString()).sorted().toList();
      return Pipeline.PRESETS.stream()
          .flatMap(
              preset ->
                  names.stream()
                      // The paper's heuristic prefers the first reply by its definition.
                      .filter(
                          name -> !(preset.equals("paper") && name.equals("answer-in-reply-31")))
                      .map(name -> Arguments.of(preset, name)));
    }
  }

  @ParameterizedTest(name = "{0}: {1}")
  @MethodSource("cases")
  void givesTheRightResult(String preset, String name, @TempDir Path scratch) throws IOException {
    JsonNode expected =
        new ObjectMapper().readTree(CASES.resolve(name).resolve("expected.json").toFile());
    List<ThreadResult> threads = analyse(preset, inputs(CASES.resolve(name), scratch));
    List<MessageResult> messages =
        threads.stream()
            .flatMap(thread -> thread.messages().stream())
            .filter(message -> message.quotedIn() == null)
            .toList();
    Set<String> ids = messages.stream().map(MessageResult::id).collect(Collectors.toSet());

    assertThat(threads)
        .filteredOn(thread -> thread.messages().stream().anyMatch(messages::contains))
        .hasSize(expected.get("threads").asInt());
    assertThat(messages).hasSize(expected.get("messages").asInt());

    String shown =
        messages.stream()
            .map(
                message ->
                    message.from() + "\n" + message.date() + "\n" + Spans.collapse(message.text()))
            .collect(Collectors.joining("\n"));
    expected.path("keeps").forEach(text -> assertThat(shown).contains(text.asText()));
    expected.path("drops").forEach(text -> assertThat(shown).doesNotContain(text.asText()));
    List<QuestionResult> questions =
        threads.stream()
            .flatMap(thread -> thread.questions().stream())
            .filter(question -> ids.contains(question.message()))
            .toList();
    assertQuestions(expected.get("questions"), questions);

    assertNoFurtherAnswerer(expected.get("questions"), questions);
  }

  private static void assertQuestions(JsonNode expected, List<QuestionResult> found) {
    assertThat(found)
        .extracting(question -> Spans.collapse(question.text()))
        .containsExactlyInAnyOrderElementsOf(expected.findValuesAsText("text"));
    for (JsonNode question : expected) {
      String text = question.get("text").asText();
      Stream<List<AnswerResult>> answers =
          found.stream()
              .filter(one -> Spans.collapse(one.text()).equals(text))
              .map(QuestionResult::answers);
      if (question.path("answer").isNull()) {
        assertThat(answers).as(text).anyMatch(List::isEmpty);
      } else if (question.has("answer")) {
        assertThat(answers)
            .as(text)
            .anyMatch(links -> startsWith(links, question.get("answer").asText()));
      }
    }
  }

  private static boolean startsWith(List<AnswerResult> answers, String expected) {
    return !answers.isEmpty()
        && Spans.collapse(answers.get(0).text() + " " + answers.get(0).passage())
            .contains(expected);
  }

  /** In these cases, one message answers a question. */
  private static void assertNoFurtherAnswerer(JsonNode expected, List<QuestionResult> found) {
    List<String> judged =
        expected
            .valueStream()
            .filter(question -> question.has("answer"))
            .map(question -> question.get("text").asText())
            .toList();
    for (QuestionResult question : found) {
      if (judged.contains(Spans.collapse(question.text()))) {
        assertThat(question.answers().stream().map(AnswerResult::message).distinct())
            .as(question.text())
            .hasSizeLessThan(2);
      }
    }
  }

  /**
   * A copy of a case's input. Windows cannot check out the colons of a Maildir, so "%3A" stands for
   * one.
   */
  private static List<Path> inputs(Path folder, Path scratch) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy =
            scratch.resolve(
                folder
                    .relativize(file)
                    .toString()
                    .replace("%3A", OS.WINDOWS.isCurrentOs() ? ";" : ":"));
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    }
    try (Stream<Path> files = Files.list(scratch)) {
      return files.filter(file -> !file.endsWith("expected.json")).toList();
    }
  }

  private static List<ThreadResult> analyse(String preset, List<Path> inputs) {
    Engine engine = ENGINES.computeIfAbsent(preset, name -> Pipeline.load(name).createEngine());
    JCas cas = engine.newCas();
    List<ThreadResult> threads = new ArrayList<>();
    try (Archive archive = Archive.open(inputs, ReadOptions.defaults())) {
      assertThat(archive.errors()).isEmpty();
      for (int i = 0; i < archive.threadCount(); i++) {
        cas.reset();
        ThreadCas.fill(cas, archive.load(i));
        engine.process(cas);
        assertThat(Checks.problems(cas)).isEmpty();
        threads.add(ThreadResult.of(cas));
      }
    }
    return threads;
  }
}
