package org.threadqa.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.threadqa.pipeline.Pipeline;

class RunCommandTest {
  @TempDir Path folder;

  private Cli.Result run(Object... args) {
    return Cli.run(
        Stream.concat(Stream.of("run", "--out", folder.resolve("out")), Stream.of(args)).toArray());
  }

  private void assertRefused(Cli.Result result, String cause) {
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).hasLineCount(1).startsWith("threadqa: ").contains(cause);
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"default", "fast", "paper"})
  void eachPresetTurnsTheSamplesIntoValidXmi(String preset) {
    Cli.Result result = run(Cli.SAMPLES, "--pipeline", preset);
    assertThat(result.exitCode()).as(result.err()).isZero();
    assertThat(result.out())
        .matches("\\d\\d threads, \\d\\d questions: \\d+ answered, \\d+ open\\R");
    assertThat(folder.resolve("out/report/index.html")).isRegularFile();
    assertThat(Cli.run("validate", folder.resolve("out")).out()).endsWith(" valid, 0 invalid\n");
  }

  @Test
  void everyPresetWritesStatusesAndPassages(@TempDir Path runs) throws IOException {
    for (String preset : Pipeline.PRESETS) {
      Path out = runs.resolve(preset);
      Cli.run("run", Cli.SAMPLES, "--out", out, "--pipeline", preset, "--formats", "jsonl,csv");

      assertThat(out.resolve("threads.jsonl"))
          .content()
          .contains(
              "\"Offsite\",\"status\":\"answered\"",
              "\"Boathouse keys\",\"status\":\"waiting\"",
              "is out\",\"status\":\"none\"",
              "\"followUp\":true",
              "\"passage\":\"");
      assertThat(out.resolve("pairs.csv"))
          .content()
          .contains(",passage,follow_up,thread_status\r\n", ",false,waiting\r\n");
    }
  }

  @Test
  void anUnreadableFileIsListedAndTheRunGoesOn() throws IOException {
    Path broken =
        Files.write(folder.resolve("cut.mbox.gz"), new byte[] {0x1f, (byte) 0x8b, 8, 0, 0});
    Cli.Result result = run(Cli.SAMPLES, broken, "--pipeline", "fast");
    assertThat(result.exitCode()).isEqualTo(3);
    assertThat(result.err()).contains("Skipped 1 unreadable input");
    assertThat(folder.resolve("out/errors.jsonl"))
        .content()
        .hasLineCount(1)
        .contains("cut.mbox.gz", "\"position\"", "\"cause\"");
    assertThat(folder.resolve("out/threads.jsonl")).isNotEmptyFile();
  }

  @Test
  void aMissingPathGetsOneLine() {
    assertRefused(run(folder.resolve("absent.mbox"), "--pipeline", "fast"), "absent.mbox");
  }

  @Test
  void aFileThatIsNotMailGetsOneLine() throws IOException {
    byte[] noise = new byte[2000];
    new Random(1).nextBytes(noise);
    assertRefused(
        run(Files.write(folder.resolve("photo.jpg"), noise), "--pipeline", "fast"), "photo.jpg");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --pipeline | quick                  | Name a file, or choose from: default, fast, paper.
      --detector | magic                  | Unknown detector "magic". Choose from:
      --formats  | pdf                    | json-cas
      --workers  | 0                      | at least 1
      --set      | threshold=1            | COMPONENT.PARAMETER=VALUE
      --set      | parser.depth=1         | The pipeline has no component "parser". It has: zones,
      --set      | segments.language=de   | Choose from: tokenizeQuotes
      --set      | detector.model=absent  | model
      --classpath| absent.jar             | absent.jar
      """)
  void aWrongOptionGetsOneLine(String option, String value, String cause) {
    assertRefused(run(Cli.SAMPLES, option, value), cause);
  }

  @Test
  void anEarlierRunIsNotOverwrittenSilently() {
    run(Cli.SAMPLES, "--pipeline", "fast");
    Cli.Result again = run(Cli.SAMPLES, "--pipeline", "fast");
    assertThat(again.exitCode()).isEqualTo(2);
    assertThat(again.err()).contains("--resume or --overwrite");
  }

  @Test
  void optionsSwapAStageAndSetItsParameters() {
    Cli.Result result =
        run(
            Cli.SAMPLES,
            "--pipeline",
            "fast",
            "--linker",
            "heuristic",
            "--set",
            "linker.threshold=1000",
            "--formats",
            "csv");
    assertThat(result.out()).contains(": 0 answered");
    assertThat(folder.resolve("out/run.json"))
        .content()
        .contains("linker/heuristic", "\"threshold\" : 1000.0");
    assertThat(folder.resolve("out/xmi")).doesNotExist();
  }

  @Test
  void noEscapeSequenceReachesTheTerminal() {
    assertThat(run(folder.resolve("\u001b[2Jgone.mbox"), "--pipeline", "fast").err())
        .contains("gone.mbox")
        .doesNotContain("\u001b");
  }
}
