package org.threadqa.pipeline.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.threadqa.pipeline.run.RunOptions.Existing.OVERWRITE;
import static org.threadqa.pipeline.run.RunOptions.Existing.REFUSE;
import static org.threadqa.pipeline.run.RunOptions.Existing.RESUME;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.ReadOptions;
import org.threadqa.pipeline.Mailbox;
import org.threadqa.pipeline.Pipeline;
import org.threadqa.pipeline.Runs;
import org.threadqa.pipeline.Saboteur;
import org.threadqa.pipeline.Step;
import org.threadqa.pipeline.output.Format;
import org.threadqa.pipeline.output.OutputFolder;

class RunnerTest {
  private static final Pipeline SABOTAGED = Runs.SIMPLE.with(Step.of(Saboteur.class));

  @TempDir Path folder;
  private Path out;
  private List<Path> inputs;

  @BeforeEach
  void saveMail() throws IOException {
    out = folder.resolve("out");
    inputs =
        List.of(
            Mailbox.ofAnsweredThreads(2).thread("Lunch", "Who is in for lunch?").saveIn(folder));
  }

  private RunReport run(Pipeline pipeline, RunOptions.Existing existing) throws Exception {
    return Runner.run(pipeline, inputs, Runs.options(out, 2, existing));
  }

  @Test
  void writesEveryThreadAndCountsIt() throws Exception {
    assertThat(run(Runs.SIMPLE, REFUSE).counts()).isEqualTo(new Tally(3, 0, 3, 2, 1));
    JsonNode first = Runs.lines(out.resolve("threads.jsonl")).get(0);
    assertThat(first.at("/subject").asText()).isEqualTo("Database 0");
    assertThat(first.at("/messages/0/parent").isNull()).isTrue();
    assertThat(first.at("/messages/0/summary").asText()).isEqualTo(Mailbox.QUESTION);
    assertThat(first.at("/messages/1/parent").asText()).isEqualTo("<1@example.org>");
    assertThat(first.at("/messages/1/from").asText()).isEqualTo("ben@example.org");
    assertThat(first.at("/messages/1/date").asText()).isEqualTo("2024-03-03T09:00:00Z");
    assertThat(first.at("/questions/0/answers/0/text").asText()).isEqualTo(Mailbox.ANSWER);
    assertThat(out.resolve(first.at("/xmi").asText())).isRegularFile();
    assertThat(out.toFile().list())
        .containsExactlyInAnyOrder(
            ".threadqa-output",
            "TypeSystem.xml",
            "inputs.jsonl",
            "json-cas",
            "pairs.csv",
            "report",
            "run.json",
            "threads.jsonl",
            "xmi");
  }

  @Test
  void theNumberOfWorkersChangesNothing() throws Exception {
    inputs = List.of(Mailbox.ofAnsweredThreads(40).saveIn(folder));
    Path other = folder.resolve("other");
    Runner.run(Pipeline.load("fast"), inputs, Runs.options(out, 1, REFUSE));
    Runner.run(Pipeline.load("fast"), inputs, Runs.options(other, 3, REFUSE));
    assertThat(Runs.results(other)).isEqualTo(Runs.results(out));
  }

  @Test
  void aFailureSkipsOnlyItsThread() throws Exception {
    inputs =
        List.of(
            new Mailbox()
                .thread("A", "Fine?")
                .thread("B", "crash")
                .thread("C", "Fine too?")
                .saveIn(folder));
    assertThat(run(SABOTAGED, REFUSE).errors()).isEqualTo(1);
    assertOnlySecondThreadSkipped(
        Saboteur.class.getName() + " failed: IllegalStateException: as asked");
  }

  @Test
  void aTimeOutSkipsOnlyItsThread() throws Exception {
    inputs =
        List.of(
            new Mailbox()
                .thread("A", "Fine?")
                .thread("B", "hang")
                .thread("C", "Fine too?")
                .saveIn(folder));
    try {
      Runner.run(
          Pipeline.of(Saboteur.class.getName()),
          inputs,
          new RunOptions(out, Set.of(Format.JSONL), 1, Duration.ofSeconds(2), REFUSE));
    } finally {
      Saboteur.RELEASE.release();
    }
    assertOnlySecondThreadSkipped("The thread took longer than 2 s, the limit set by --timeout.");
  }

  private void assertOnlySecondThreadSkipped(String cause) throws IOException {
    assertThat(Runs.lines(out.resolve("threads.jsonl")))
        .extracting(line -> line.get("subject").asText())
        .containsExactly("A", "C");
    assertThat(Runs.lines(out.resolve("errors.jsonl")))
        .extracting(
            line -> line.get("file").asText(),
            line -> line.get("thread").asText(),
            line -> line.get("cause").asText())
        .containsExactly(tuple(inputs.get(0).toString(), "<2@example.org>", cause));
  }

  @Test
  void aRunThatCouldNotWriteResumesToTheSameBytes() throws Exception {
    inputs = List.of(Mailbox.ofAnsweredThreads(80).saveIn(folder));
    Path unbroken = folder.resolve("unbroken");
    Runner.run(Runs.SIMPLE, inputs, Runs.options(unbroken, 1, REFUSE));
    File obstacle =
        out.resolve(Runs.lines(unbroken.resolve("threads.jsonl")).get(79).get("xmi").asText())
            .toFile();

    assertThatThrownBy(
            () ->
                Runner.run(
                    Runs.SIMPLE,
                    inputs,
                    ReadOptions.defaults(),
                    Runs.options(out, 1, REFUSE),
                    (done, total) -> obstacle.mkdirs()))
        .isInstanceOf(IOException.class);
    assertThat(Runs.results(unbroken)).containsAllEntriesOf(Runs.results(out));

    Files.delete(obstacle.toPath());
    run(Runs.SIMPLE, RESUME);
    assertThat(Runs.results(out)).isEqualTo(Runs.results(unbroken));
  }

  @Test
  void resumingRefusesAChangedPipelineOrInput() throws Exception {
    RunReport finished = run(Runs.SIMPLE, REFUSE);
    assertThat(run(Runs.SIMPLE, RESUME).counts()).isEqualTo(finished.counts());
    assertThatThrownBy(() -> run(Runs.SIMPLE.set("linker", "threshold", "0.9"), RESUME))
        .hasMessageContaining("the pipeline has changed");
    Files.writeString(inputs.get(0), "More.\n", StandardOpenOption.APPEND);
    assertThatThrownBy(() -> run(Runs.SIMPLE, RESUME))
        .hasMessageContaining("an input file was added, removed, changed");
  }

  @Test
  void overwritingReplacesResultsAndKeepsOtherFiles() throws Exception {
    run(Runs.SIMPLE, REFUSE);
    Path notes = Files.writeString(out.resolve("notes.txt"), "mine");
    assertThatThrownBy(() -> run(Runs.SIMPLE, REFUSE)).hasMessageContaining("holds an earlier run");
    inputs = List.of(Mailbox.ofAnsweredThreads(1).saveIn(folder));
    run(Runs.SIMPLE, OVERWRITE);
    assertThat(out.resolve("xmi").toFile().list()).hasSize(1);
    assertThat(notes).hasContent("mine");
  }

  @Test
  void aFolderThatIsNotARunsIsNeverTouched() throws Exception {
    Path own = Files.writeString(Files.createDirectories(out).resolve("threads.jsonl"), "mine");
    assertThatThrownBy(() -> run(Runs.SIMPLE, OVERWRITE))
        .hasMessageContaining("is not the output of a run");
    assertThat(own).hasContent("mine");
  }

  @Test
  void badInputLeavesAnEarlierRunAlone() throws Exception {
    run(Runs.SIMPLE, REFUSE);
    Map<String, String> before = Runs.results(out);
    inputs = List.of(folder.resolve("absent.mbox"));
    assertThatThrownBy(() -> run(Runs.SIMPLE, OVERWRITE)).isInstanceOf(InputException.class);
    assertThat(Runs.results(out)).isEqualTo(before);
  }

  @Test
  void twoRunsCannotShareAFolder() throws Exception {
    try (OutputFolder taken = OutputFolder.open(out)) {
      assertThatThrownBy(() -> run(Runs.SIMPLE, RESUME))
          .hasMessageStartingWith("Another run is writing");
      assertThat(taken.resolve("xmi")).doesNotExist();
    }
  }
}
