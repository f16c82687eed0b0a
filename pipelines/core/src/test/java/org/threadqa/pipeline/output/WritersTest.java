package org.threadqa.pipeline.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.apache.uima.UIMAFramework;
import org.apache.uima.jcas.JCas;
import org.apache.uima.json.jsoncas2.JsonCas2Deserializer;
import org.apache.uima.util.CasCreationUtils;
import org.apache.uima.util.XMLInputSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.threadqa.cas.CasFactory;
import org.threadqa.cas.checks.Checks;
import org.threadqa.cas.checks.SentenceLimitCheck;
import org.threadqa.corpus.xmi.XmiFiles;
import org.threadqa.pipeline.Mailbox;
import org.threadqa.pipeline.Runs;
import org.threadqa.pipeline.result.QuestionResult;
import org.threadqa.pipeline.result.ThreadResult;

class WritersTest {
  @TempDir Path folder;

  /** Loads with nothing but the TypeSystem.xml that the run wrote. */
  private static JCas load(Path out, String xmi) throws Exception {
    JCas cas =
        CasCreationUtils.createCas(
                UIMAFramework.getXMLParser()
                    .parseTypeSystemDescription(
                        new XMLInputSource(out.resolve("TypeSystem.xml").toFile())),
                null,
                null)
            .getJCas();
    XmiFiles.readStrictly(out.resolve(xmi), cas);
    assertThat(Checks.problems(cas)).isEmpty();
    return cas;
  }

  private static List<CSVRecord> rows(Path out) throws IOException {
    String text = Files.readString(out.resolve("pairs.csv"));
    assertThat(text).startsWith("\uFEFF");
    return CSVFormat.RFC4180
        .builder()
        .setHeader()
        .get()
        .parse(new StringReader(text.substring(1)))
        .getRecords();
  }

  @Test
  void xmiAndJsonCasHoldTheSameResults() throws Exception {
    Path out = Runs.run(Mailbox.ofAnsweredThreads(1), folder);
    ThreadResult fromXmi =
        ThreadResult.of(
            load(out, Runs.lines(out.resolve("threads.jsonl")).get(0).get("xmi").asText()));
    JCas cas = CasFactory.create();
    new JsonCas2Deserializer()
        .deserialize(out.resolve("json-cas").toFile().listFiles()[0], cas.getCas());
    assertThat(ThreadResult.of(cas)).isEqualTo(fromXmi);
    assertThat(fromXmi.questions().get(0).answers().get(0).text()).isEqualTo(Mailbox.ANSWER);
  }

  @Test
  void aThreadTooLongForInceptionIsWrittenInPartsThatItAccepts() throws Exception {
    String log =
        IntStream.range(0, SentenceLimitCheck.MAX_SENTENCES + 500)
            // A break keeps each quote short enough to be segmented in full.
            .mapToObj(
                line -> (line == 10_000 ? "\nAnd this.\n\n> " : "> ") + Integer.toString(line, 36))
            .collect(Collectors.joining("\n"));
    Path out =
        Runs.run(
            new Mailbox()
                .thread(
                    "Log", Mailbox.QUESTION, Mailbox.ANSWER, "See this.\n\n" + log, "Is that all?"),
            folder);

    JsonNode thread = Runs.lines(out.resolve("threads.jsonl")).get(0);
    List<QuestionResult> questions = new ArrayList<>();
    List<String> quoted = new ArrayList<>();
    for (JsonNode part : thread.get("xmiParts")) {
      JCas cas = load(out, part.asText());
      questions.addAll(ThreadResult.of(cas).questions());
      cas.getDocumentText().lines().filter(line -> line.startsWith(">")).forEach(quoted::add);
    }
    assertThat(thread.get("xmiParts")).hasSize(3);
    assertThat(quoted).isEqualTo(log.lines().filter(line -> line.startsWith(">")).toList());
    assertThat(questions)
        .extracting(QuestionResult::text, QuestionResult::isOpen)
        .containsExactly(tuple(Mailbox.QUESTION, false), tuple("Is that all?", true));
  }

  @Test
  void theSheetHasARowForEachPairAndEachOpenQuestion() throws Exception {
    Path out =
        Runs.run(Mailbox.ofAnsweredThreads(1).thread("Café, \"lunch\"", "Who is in?"), folder);
    assertThat(rows(out))
        .allMatch(CSVRecord::isConsistent)
        .extracting(
            row -> row.get("subject"),
            row -> row.get("status"),
            row -> row.get("question"),
            row -> row.get("answer"))
        .containsExactly(
            tuple("Database 0", "answered", Mailbox.QUESTION, Mailbox.ANSWER),
            tuple("Café, \"lunch\"", "open", "Who is in?", ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "=1+1|'=1+1",
        "+1|'+1",
        "-1|'-1",
        "@SUM(A1)|'@SUM(A1)",
        "a;=1+1|a;'=1+1",
        "a = b|a = b"
      })
  void noCellIsAFormula(String subject, String cell) throws Exception {
    Path out = Runs.run(new Mailbox().thread(subject, "Who is in?"), folder);
    assertThat(rows(out).get(0).get("subject")).isEqualTo(cell);
  }
}
