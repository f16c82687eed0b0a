package org.threadqa.corpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.threadqa.corpus.Mails.read;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.threadqa.corpus.Mails.Read;
import org.threadqa.corpus.message.Text;

class RealFormatsTest {
  @Test
  void agreesWithPythonsEmailPackage() throws IOException, InterruptedException {
    Path formats = RealData.folder("formats");
    List<String> lines =
        RealData.run("python3", "src/test/resources/read_with_email.py", formats.toString())
            .lines()
            .toList();
    List<String> different = new ArrayList<>();
    for (String line : lines) {
      JsonNode python = new ObjectMapper().readTree(line);
      Path file = Path.of(python.get("file").asText());
      if (read(file).messages().stream().noneMatch(ours -> agree(python, ours))) {
        different.add(file.getFileName().toString());
      }
    }

    System.out.printf(
        "Python reads %d messages, of which %d differ.%n", lines.size(), different.size());
    assertThat(lines).isNotEmpty();
    // Its plain text says something else than its HTML, which is what a mail program shows.
    assertThat(different).containsExactly("testEML_embedded_xhtml_and_img.eml");
  }

  private static boolean agree(JsonNode python, MailMessage ours) {
    String text = python.get("text").asText("");
    // Where no charset is declared, Python replaces each byte that is not ASCII.
    String ignored = text.contains("\uFFFD") ? "[^!-~]|>" : "[\\s>]";
    return python.get("sender").asText(ours.sender().address()).equals(ours.sender().address())
        && python.get("date").asLong(0) == (ours.date() == null ? 0 : ours.date().getEpochSecond())
        && Text.line(python.get("subject").asText()).equals(ours.subject())
        && ours.body().text().replaceAll(ignored, "").contains(text.replaceAll(ignored, ""));
  }

  @ParameterizedTest
  @CsvSource({
    "formats, 97",
    "forums/beer.stackexchange.com, 3966",
    "forums/cardano.stackexchange.com, 4459",
    "forums/semeval2016, 6853",
    "forums/stackexchange-threads.jsonl.gz, 13120",
    "mail, 56587"
  })
  void accountsForEveryMessage(String name, int messages) {
    try (Archive archive = Archive.open(List.of(RealData.folder(name)), ReadOptions.defaults())) {
      assertThat(archive.errors()).isEmpty();
      assertThat(archive.counts().found()).isEqualTo(messages);
    }
  }

  @Test
  void readsEachKindOfBodyInAPst() {
    Read read = read(RealData.folder("formats/tika/testPST_variousBodyTypes.pst"));

    assertThat(read.threads()).hasSize(1);
    assertThat(read.messages())
        .hasSize(4)
        .allSatisfy(
            message -> {
              assertThat(message.sender().address()).endsWith(".org");
              assertThat(message.date()).asString().startsWith("2017-08-30T19:2");
              assertThat(message.body().text())
                  .contains("This is the original email (html)")
                  .doesNotContain("\\par", "<p");
            });
  }
}
