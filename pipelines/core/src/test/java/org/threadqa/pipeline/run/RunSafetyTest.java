package org.threadqa.pipeline.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.threadqa.pipeline.run.RunOptions.Existing.OVERWRITE;
import static org.threadqa.pipeline.run.RunOptions.Existing.REFUSE;
import static org.threadqa.pipeline.run.RunOptions.Existing.RESUME;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.ReadOptions;
import org.threadqa.pipeline.Mailbox;
import org.threadqa.pipeline.Runs;

class RunSafetyTest {
  @TempDir Path folder;
  private Path out;
  private Path mail;

  @BeforeEach
  void saveMail() throws IOException {
    out = folder.resolve("out");
    mail = Mailbox.ofAnsweredThreads(1).saveIn(Files.createDirectory(folder.resolve("mail")));
  }

  private RunReport run(Path input, RunOptions.Existing existing) throws Exception {
    return Runner.run(Runs.SIMPLE, List.of(input), Runs.options(out, 1, existing));
  }

  @Test
  void anInputAmongTheResultsIsNeverDeleted() throws Exception {
    run(mail, REFUSE);
    Path inside = Files.copy(mail, out.resolve("report/x.mbox"));
    Path links = Files.createDirectory(folder.resolve("links"));
    Files.createSymbolicLink(links.resolve("x.mbox"), inside);

    for (Path input : List.of(inside, out.resolve("report"), out, links)) {
      assertThatThrownBy(() -> run(input, OVERWRITE))
          .hasMessageContaining("lies among the results");
    }
    assertThat(inside).hasSameBinaryContentAs(mail);
  }

  @Test
  void resumingKeepsResultsOfWhichNothingIsKnown() throws Exception {
    run(mail, REFUSE);
    Path edited = Files.writeString(out.resolve("xmi/edited.xmi"), "mine");
    Files.delete(out.resolve("run.json"));

    assertThatThrownBy(() -> run(mail, RESUME)).hasMessageContaining("neither run.json nor");
    assertThat(edited).hasContent("mine");
  }

  @Test
  void theFolderIsLockedWhileTheInputIsRead() throws Exception {
    List<Throwable> refusals = new ArrayList<>();
    ReadOptions startsAnother =
        ReadOptions.defaults()
            .withProgress(
                (read, all) -> refusals.add(Assertions.catchThrowable(() -> run(mail, REFUSE))));

    Runner.run(
        Runs.SIMPLE, List.of(mail), startsAnother, Runs.options(out, 1, REFUSE), (done, all) -> {});

    assertThat(refusals)
        .isNotEmpty()
        .allSatisfy(refusal -> assertThat(refusal).hasMessageStartingWith("Another run"));
  }

  @Test
  void aRefusedRunLeavesNoFolder() {
    out = folder.resolve("new/out");

    assertThatThrownBy(() -> run(folder.resolve("absent"), REFUSE))
        .isInstanceOf(InputException.class);
    assertThat(folder.resolve("new")).doesNotExist();
  }

  @Test
  void resultsHoldNoPathAboveTheInput() throws Exception {
    run(mail.getParent(), REFUSE);

    Map<String, String> results = Runs.results(out);
    results.remove("inputs.jsonl");
    assertThat(results.values())
        .noneMatch(content -> content.contains(folder.toString()))
        .anyMatch(content -> content.contains(folder.relativize(mail).toString()));
  }

  @Test
  void everyMessageAndFileIsAccountedFor() throws Exception {
    Path inputs = Files.createDirectory(folder.resolve("inputs"));
    String message = "Message-ID: <a@example.org>\nFrom: ana@example.org\n\nWhere?\n";
    Path kept = Files.writeString(inputs.resolve("1.eml"), message);
    Files.writeString(inputs.resolve("2.eml"), message);
    Files.writeString(inputs.resolve("3.eml"), "");
    Files.writeString(inputs.resolve("4.png"), "\0PNG");

    run(inputs, REFUSE);

    assertThat(Runs.lines(out.resolve("inputs.jsonl")))
        .extracting(
            line -> Path.of(line.get("file").asText()).getFileName().toString(),
            line -> line.get("status").asText(),
            line -> line.path("message").asText(),
            line -> line.path("reason").asText())
        .containsExactly(
            tuple("3.eml", "skipped", "", "It is empty."),
            tuple("4.png", "passed-over", "", "It is not mail or a forum dump in a known format."),
            tuple("1.eml", "read", "<a@example.org>", ""),
            tuple("2.eml", "duplicate", "<a@example.org>", "It is a copy of " + kept + ":1."));
  }
}
