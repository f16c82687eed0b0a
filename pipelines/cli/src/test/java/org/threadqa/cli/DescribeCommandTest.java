package org.threadqa.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.uima.UIMAFramework;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.util.XMLInputSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.threadqa.pipeline.Components;
import org.threadqa.pipeline.Pipeline;

class DescribeCommandTest {
  @TempDir Path folder;

  @Test
  void listsEveryComponentAndPreset() {
    assertThat(Cli.run("describe").out())
        .contains(Components.all().keySet())
        .contains(Pipeline.PRESETS);
  }

  @Test
  void explainsAComponentFromItsJavadoc() {
    assertThat(Cli.run("describe", "segments").out())
        .containsIgnoringWhitespaces(
            "Marks paragraphs, sentences and tokens",
            "Adds Paragraph, Sentence, Token",
            "(Boolean; default true)");
  }

  @ParameterizedTest
  @CsvSource({"p.yaml,--xml=false", "p.xml,--xml"})
  void aDescribedPipelineLoadsAgain(String file, String option) throws IOException {
    Path saved =
        Files.writeString(
            folder.resolve(file), Cli.run("describe", "fast", "--detector", "naive", option).out());
    assertThat(Pipeline.load(saved.toString()))
        .hasToString(Pipeline.load("fast").with("detector/naive").toString());
  }

  @Test
  void exportsAValidDescriptorOfEveryComponentAndPreset() throws Exception {
    assertThat(Cli.run("describe", "--export-all", folder).exitCode()).isZero();
    for (String name :
        Stream.concat(
                Components.all().keySet().stream().map(c -> "components/" + c),
                Pipeline.PRESETS.stream().map(p -> "presets/" + p))
            .toList()) {
      AnalysisEngineDescription descriptor =
          UIMAFramework.getXMLParser()
              .parseAnalysisEngineDescription(
                  new XMLInputSource(folder.resolve(name + ".xml").toFile()));
      descriptor.validate();
      assertThat(descriptor.isPrimitive()).isEqualTo(name.startsWith("components/"));
    }
  }

  @Test
  void writesTheReferencePages() {
    Cli.run("describe", "--reference", folder);
    assertThat(folder.resolve("components.md"))
        .content()
        .contains("## detector/regex", "| `tokenizeQuotes` | Boolean | default true | Whether");
    assertThat(folder.resolve("type-system.md"))
        .content()
        .contains("## AnswerLink", "| `Governor` | Annotation | The Question. |");
  }

  @Test
  void theManualsReferencePagesAreCurrent() {
    Cli.run("describe", "--reference", folder);
    for (String page : List.of("components.md", "type-system.md")) {
      assertThat(Cli.ROOT.resolve("docs").resolve(page))
          .hasSameTextualContentAs(folder.resolve(page));
    }
  }

  @Test
  void completionKnowsCommandsAndMethods() {
    assertThat(Cli.run("completion").out()).contains("_picocli_threadqa_run", "--resume", "lead-q");
  }
}
