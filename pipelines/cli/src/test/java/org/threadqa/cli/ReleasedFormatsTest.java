package org.threadqa.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.examples.Expander;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What users stored with release 0.1.0: a run's XMI, two models and two pipeline files. */
class ReleasedFormatsTest {
  @TempDir static Path stored;
  @TempDir Path out;

  @BeforeAll
  static void unpack() throws IOException {
    try (var tar =
        new TarArchiveInputStream(
            new XZCompressorInputStream(
                ReleasedFormatsTest.class.getResourceAsStream("/released/0.1.0.tar.xz")))) {
      new Expander().expand(tar, stored);
    }
  }

  @Test
  void itsXmiValidatesAndServesAsLabels() {
    Path run = stored.resolve("run");

    assertThat(Cli.run("validate", run).exitCode()).isZero();
    assertThat(
            Cli.run("train", "linker", run, "--reviewed", "--pipeline", "fast", "--out", out)
                .exitCode())
        .isZero();
    assertThat(Cli.run("evaluate", run, "--reviewed", "--pipeline", "fast").out())
        .containsPattern("Question F1 +(0.9|1.0)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"default", "fast"})
  void itsModelsBringTheMethodsThatReadThem(String preset) throws IOException {
    assertAnalyses(
        "--pipeline",
        preset,
        "--set",
        "linker.encoder=minilm",
        "--set",
        "detector.model=" + stored.resolve("detector"),
        "--set",
        "linker.model=" + stored.resolve("ranker"));

    assertThat(out.resolve("run.json"))
        .content()
        .contains("detector/learned", "linker/ranker", "ranker\" :");
  }

  @ParameterizedTest
  @ValueSource(strings = {"default.yaml", "default.xml"})
  void itsPipelineFilesRun(String file) throws IOException {
    assertAnalyses("--pipeline", stored.resolve(file));
  }

  /** The samples give nearly all of the questions that they gave then, and most get an answer. */
  private void assertAnalyses(Object... options) throws IOException {
    Cli.Result result =
        Cli.run(
            Stream.concat(
                    Stream.of("run", Cli.SAMPLES, "--out", out, "--formats", "jsonl"),
                    Stream.of(options))
                .toArray());

    assertThat(result.exitCode()).as(result.err()).isZero();
    assertThat(
            Cli.run(
                    "evaluate",
                    stored.resolve("run"),
                    "--reviewed",
                    "--predictions",
                    out.resolve("threads.jsonl"))
                .out())
        .containsPattern("Question F1 +(0.9|1.0)")
        .containsPattern("Pair F1 +(0.[7-9]|1.0)");
  }
}
