package org.threadqa.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.threadqa.corpus.labelled.Labels;

/** Trains, scores and shares labels whose habits the shipped models cannot know. */
class LabelledDataTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir static Path folder;
  private static Path data;

  @BeforeAll
  static void writeThreads() throws IOException {
    data = folder.resolve("data");
    Path threads = Files.createDirectories(data.resolve("threads"));
    List<String> labels = new ArrayList<>();
    for (int i = 0; i < 24; i++) {
      Files.writeString(
          threads.resolve("t" + i + ".mbox"),
          """
          From ana@example.org Mon Mar  4 09:00:00 2024
          From: ana@example.org
          Date: Mon, 4 Mar 2024 09:00:00 +0000
          Message-ID: <q%1$d@example.org>
          Subject: Crate %1$d

          Crate %1$d has come. Weight of crate %1$d sought.

          From bill@example.org Mon Mar  4 10:00:00 2024
          From: bill@example.org
          Date: Mon, 4 Mar 2024 10:00:00 +0000
          Message-ID: <a%1$d@example.org>
          In-Reply-To: <q%1$d@example.org>
          Subject: Re: Crate %1$d

          The weight of the crate matters. I went down to the yard. Scales read %1$d stone.
          """
              .formatted(i));
      labels.add(
          """
          {"thread": "t%1$d", "questions": [{"message": "<q%1$d@example.org>", "text": "Weight of crate %1$d sought.", \
          "form": "declarative", "standalone": "What is the weight of crate %1$d?", \
          "answers": [{"message": "<a%1$d@example.org>", "text": "Scales read %1$d stone.", \
          "passage": "I went down to the yard. Scales read %1$d stone."}]}]}"""
              .formatted(i));
    }
    Files.write(data.resolve("labels.jsonl"), labels);
  }

  @Test
  void theShippedModelsMissThemAndTheErrorsSaySo() throws IOException {
    Path errors = folder.resolve("errors.jsonl");

    Cli.Result result = Cli.run("evaluate", data, "--pipeline", "fast", "--errors", errors);

    assertThat(result.out()).containsPattern("Question F1 +0.000");
    assertThat(JSON.readTree(Files.readAllLines(errors).get(0)).get("kind").asText())
        .isEqualTo("missed question");
  }

  @Test
  void crossValidationLearnsThem() {
    assertThat(
            Cli.run(
                    "evaluate",
                    data,
                    "--pipeline",
                    "fast",
                    "--folds",
                    2,
                    "--set",
                    "passages.wordCost=0.05")
                .out())
        .containsPattern("Question F1 +1.000")
        .containsPattern("Pair F1 +1.000")
        .containsPattern("Whole passages +1.000")
        .containsPattern("Passage length ratio +1.000");
  }

  @Test
  void aRankerTrainedWithTheEncoderServesWithAndWithoutIt() {
    Path detector = folder.resolve("detector");
    Path linker = folder.resolve("linker");
    assertThat(
            Cli.run("train", "detector", data, "--detector", "learned", "--out", detector)
                .exitCode())
        .isZero();
    assertThat(Cli.run("train", "linker", data, "--linker", "ranker", "--out", linker).exitCode())
        .isZero();

    for (String preset : List.of("default", "fast")) {
      assertThat(
              Cli.run(
                      "evaluate",
                      data,
                      "--pipeline",
                      preset,
                      "--set",
                      "detector.model=" + detector,
                      "--set",
                      "linker.model=" + linker)
                  .out())
          .containsPattern("Pair F1 +1.000");
    }
  }

  @Test
  void theNeuralMethodsLearnThemAndServeUnderAnyPreset() {
    for (String stage : List.of("detector", "linker")) {
      Cli.Result training =
          Cli.run(
              "train",
              stage,
              data,
              "--linker",
              "neural",
              "--epochs",
              2,
              "--out",
              folder.resolve("neural-" + stage));

      assertThat(training.err()).contains("Fine-tuning on");
      assertThat(folder.resolve("neural-" + stage + "/manifest.json"))
          .content()
          .contains(stage + "/neural");
    }

    assertThat(
            Cli.run(
                    "evaluate",
                    data,
                    "--pipeline",
                    "fast",
                    "--set",
                    "detector.model=" + folder.resolve("neural-detector"),
                    "--set",
                    "linker.model=" + folder.resolve("neural-linker"))
                .out())
        .containsPattern("Question F1 +1.000")
        .containsPattern("Pair F1 +1.000");
  }

  @Test
  void threadsThatWereCutFromQuotesJoinBackFromTheirCarriers() throws IOException {
    Path carriers = Files.createDirectories(folder.resolve("carriers/threads"));
    for (int i = 0; i < 24; i++) {
      Files.writeString(
          carriers.resolve("t" + i + ".mbox"),
          """
          From bill@example.org Mon Mar  4 10:00:00 2024
          From: bill@example.org
          Message-ID: <c%1$d@example.org>
          Subject: Re: Crate %1$d

          The weight of the crate matters. I went down to the yard.
          Scales read %1$d stone.

          -----Original Message-----
          From: Ana Ruiz
          Subject: Crate %1$d

          Crate %1$d has come. Weight of crate %1$d sought.
          """
              .formatted(i));
    }
    Path labels =
        Files.writeString(
            folder.resolve("cut.jsonl"),
            Cli.run("corpus", "stand-off", data, "--quoted-in", carriers.getParent()).out());
    Path joined = folder.resolve("uncut");

    assertThat(Cli.run("corpus", "join", labels, carriers, "--out", joined).exitCode()).isZero();
    assertThat(Labels.read(joined.resolve("cut/labels.jsonl")))
        .isEqualTo(Labels.read(data.resolve("labels.jsonl")));
    assertThat(joined.resolve("cut/threads/t3.mbox"))
        .content()
        .contains("Subject: Crate 3\n", "to the yard.\nScales read 3 stone.\n")
        .doesNotContain("Original Message");
  }

  @Test
  void refusesToScoreThreadsThatItTrainsOn() {
    Cli.Result result = Cli.run("evaluate", data, "--train", data);

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("among the scored ones");
  }

  @Test
  void standOffLabelsHoldNoTextAndJoinBack() throws IOException {
    String standOff = Cli.run("corpus", "stand-off", data).out();
    Path labels = Files.writeString(folder.resolve("part.jsonl"), standOff);
    Path joined = folder.resolve("joined");

    Cli.Result result = Cli.run("corpus", "join", labels, data.resolve("threads"), "--out", joined);

    assertThat(standOff).doesNotContain("sought", "stone", "yard", "of crate");
    assertThat(result.exitCode()).isZero();
    assertThat(Labels.read(joined.resolve("part/labels.jsonl")))
        .isEqualTo(Labels.read(data.resolve("labels.jsonl")));
  }

  @Test
  void joiningListsTheThreadsWhoseMailDiffers() throws IOException {
    Path labels =
        Files.writeString(
            folder.resolve("some.jsonl"),
            Cli.run("corpus", "stand-off", data).out().lines().findFirst().orElseThrow());
    Path changed =
        Files.writeString(
            folder.resolve("changed.mbox"),
            Files.readString(data.resolve("threads/t0.mbox")).replace("stone", "pounds"));
    Path joined = folder.resolve("partly");

    assertThat(Cli.run("corpus", "join", labels, changed, "--out", joined).exitCode()).isEqualTo(3);
    assertThat(joined.resolve("some/missing.txt")).hasContent("t0");
  }

  @Test
  void joinsSingleSentences() throws IOException {
    String mark =
        JSON.readTree(Cli.run("corpus", "stand-off", data).out()).at("/questions/0/at").toString();
    Path labels =
        Files.writeString(
            folder.resolve("sentences.jsonl"),
            "{\"at\": " + mark + ", \"label\": \"declarative\"}");
    Path joined = folder.resolve("single");

    Cli.run("corpus", "join", labels, data.resolve("threads"), "--out", joined);

    assertThat(joined.resolve("sentences.jsonl"))
        .hasContent("{\"text\":\"Weight of crate 0 sought.\",\"label\":\"declarative\"}");
  }
}
