package org.threadqa.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ZoneCommandsTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String QUESTION = "Can you send the rest of the figures?";

  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<blockquote type=cite>Is it in?<blockquote>Who has it?</blockquote></blockquote>",
        "<div class=gmail_quote><div class=gmail_attr>Le lun. 4 mars 2024 à 09:00, Ana a écrit&nbsp;:</div><blockquote class=gmail_quote>Is it in?</blockquote></div>",
        "<hr><div id=divRplyFwdMsg><b>From:</b> Ana<br><b>Sent:</b> 4 March 2024 09:00<br><b>To:</b> Ben<br><b>Subject:</b> Budget</div><div>Is it in?</div>",
        "<div style='border-top:solid'><p class=MsoNormal><b>Von:</b> Ana<br><b>Gesendet:</b> 4. März 2024 09:00<br><b>An:</b> Ben<br><b>Betreff:</b> Budget</p></div><p class=MsoNormal>Is it in?</p>",
        "<div class=yahoo_quoted><div>On Monday, March 4, 2024, Ana wrote:</div><div>Is it in?</div></div>",
        "<div class=gmail_signature>Ben Okafor<br>Have you tried our app?</div>"
      })
  void quotesAndSignaturesInHtmlAskNothing(String rest) throws IOException {
    assertThat(questionsIn("text/html", "<div>" + QUESTION + "</div>" + rest))
        .containsExactly(QUESTION);
  }

  @Test
  void flowedTextIsJoinedWithinEachQuoteDepth() throws IOException {
    String body =
        "> Is the room \n> booked?\n\nCan you send  \nthe rest of the fig \nures?\n-- \nWhy not plant a tree?";
    assertThat(questionsIn("text/plain; format=flowed; delsp=yes", body)).containsExactly(QUESTION);
  }

  @Test
  void evaluateZonesCountsLongLinesByTheirLabels() throws IOException {
    String text =
        "The figures are in the folder.\n> Where are the figures now?\nThis line has a wrong label.";
    List<List<Object>> labels =
        List.of(
            List.of(0, 30, "paragraph"),
            List.of(31, 59, "quotation"),
            List.of(60, 88, "quotation"));
    Path set = folder.resolve("set.jsonl");
    JSON.writeValue(set.toFile(), Map.of("id", 1, "text", text, "labels", labels));
    Path errors = folder.resolve("errors.jsonl");

    Cli.Result result = Cli.run("evaluate", "zones", set, "--errors", errors);

    assertThat(result.out())
        .containsPattern("Own lines kept +1.000 +\\(1 of 1\\)")
        .containsPattern("Quoted lines removed +0.500 +\\(1 of 2\\)");
    assertThat(errors).content().contains("This line has a wrong label.");
  }

  @Test
  void evaluateSentencesNeedsBothEndsRight() throws IOException {
    Path treebank =
        Files.writeString(
            folder.resolve("a.conllu"),
            "# newpar\n# text = Is it in?\n\n# text = Yes\n\n# text = It is.\n");

    assertThat(Cli.run("evaluate", "sentences", treebank).out())
        .contains("Precision  0.500", "Recall     0.333", "1 of 1");
  }

  @Test
  void trainZonesLearnsFromMailWithoutLabels() throws IOException {
    Path mail = Files.createDirectory(folder.resolve("mail"));
    for (int i = 0; i < 6; i++) {
      Files.writeString(
          mail.resolve(i + ".eml"),
          """
          From: Ana Reyes <ana@example.org>
          Message-ID: <%1$d@example.org>
          Subject: Batch %1$d

          I have sent batch %1$d to the yard.

          Ana Reyes
          Phone: 555 010 4477
          """
              .formatted(i));
    }
    Path model = folder.resolve("model");

    assertThat(Cli.run("train", "zones", "--mail", mail, "--out", model).exitCode()).isZero();

    JsonNode settings = JSON.readTree(model.resolve("manifest.json").toFile()).get("settings");
    assertThat(settings.get("signatureLines").asInt()).isEqualTo(4);
    assertThat(model.resolve("signature.tsv")).content().doesNotContain("reyes");
    Path out = folder.resolve("out");
    Cli.run("run", mail, "--pipeline", "fast", "--set", "zones.model=" + model, "--out", out);
    assertThat(firstThread(out).at("/messages/0/text").asText())
        .matches("I have sent batch \\d to the yard.");
  }

  @Test
  void trainZonesRefusesMailWithoutSignatures() throws IOException {
    Cli.Result result =
        Cli.run(
            "train",
            "zones",
            "--mail",
            save("text/plain", QUESTION),
            "--out",
            folder.resolve("model"));

    assertThat(result.exitCode()).isEqualTo(Main.WRONG_USAGE);
    assertThat(result.err()).contains("needs both signatures and other text");
  }

  private List<String> questionsIn(String type, String body) throws IOException {
    Path out = folder.resolve("out");
    Cli.run(
        "run",
        save(type, body),
        "--no-recover",
        "--pipeline",
        "fast",
        "--detector",
        "naive",
        "--formats",
        "jsonl",
        "--out",
        out);
    return firstThread(out).get("questions").findValuesAsText("text");
  }

  private Path save(String type, String body) throws IOException {
    return Files.writeString(
        folder.resolve("1.eml"),
        "From: Ben Okafor <ben@example.org>\nSubject: Re: Budget\nContent-Type: %s; charset=utf-8\n\n%s\n"
            .formatted(type, body));
  }

  private static JsonNode firstThread(Path out) throws IOException {
    return JSON.readTree(Files.readAllLines(out.resolve("threads.jsonl")).get(0));
  }
}
