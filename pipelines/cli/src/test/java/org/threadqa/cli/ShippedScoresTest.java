package org.threadqa.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.threadqa.corpus.labelled.LabelledCorpus;
import org.threadqa.pipeline.Pipeline;
import org.threadqa.pipeline.evaluation.Counts;
import org.threadqa.pipeline.evaluation.Evaluation;
import org.threadqa.pipeline.evaluation.Metric;

/**
 * Fails when a change to the code no longer suits a shipped model. The bounds of F1 and recall lie
 * 0.005 from the figures in docs/results.md. Without THREADQA_DATA it is skipped.
 */
class ShippedScoresTest {
  @ParameterizedTest
  @CsvSource({"default,0.953,0.888,0.620", "fast,0.934,0.718,0.593"})
  void questionsAndAnswers(String preset, double questionF1, double recall, double pairF1) {
    Counts counts = evaluate(preset, "wide-dev", "chains-dev");

    assertThat(Metric.QUESTION_F1.of(counts)).isGreaterThan(questionF1);
    assertThat(Metric.NON_INTERROGATIVE_RECALL.of(counts)).isGreaterThan(recall);
    assertThat(Metric.PAIR_F1.of(counts)).isGreaterThan(pairF1);
    assertThat(Metric.CONFIDENT_PRECISION.of(counts)).isGreaterThan(0.85);
    assertThat(Metric.WHOLE_PASSAGES.of(counts)).isGreaterThan(0.9);
    assertThat(Metric.PASSAGE_LENGTH.of(counts)).isLessThan(1.3);
  }

  @ParameterizedTest
  @CsvSource({"default,0.859", "fast,0.859"})
  void kinds(String preset, double waitingF1) {
    Counts counts = evaluate(preset, "lone-dev");

    assertThat(Metric.WAITING_F1.of(counts)).isGreaterThan(waitingF1);
    assertThat(Metric.BULK_SHARE.of(counts)).isLessThan(0.05);
  }

  private static Counts evaluate(String preset, String... parts) {
    String data = System.getenv("THREADQA_DATA");
    assumeTrue(data != null, "THREADQA_DATA is not set");
    List<Path> folders = Stream.of(parts).map(part -> Path.of(data, "mail-qa", part)).toList();
    return Evaluation.of(Pipeline.load(preset), LabelledCorpus.read(folders, false)).counts();
  }
}
