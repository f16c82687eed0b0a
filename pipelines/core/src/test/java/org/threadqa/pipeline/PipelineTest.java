package org.threadqa.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.threadqa.annotator.TypeNames;
import org.threadqa.cas.InputException;

class PipelineTest {
  private static final Pipeline NAIVE = Pipeline.of("zones", "segments", "detector/naive");

  static List<String> names(Pipeline pipeline) {
    return pipeline.steps().stream().map(Step::name).toList();
  }

  @ParameterizedTest
  @FieldSource("org.threadqa.pipeline.Pipeline#PRESETS")
  void everyMethodFitsIntoEveryPreset(String preset) {
    for (String component : Components.all().keySet()) {
      Step step = Step.of(component);
      Pipeline changed = Pipeline.load(preset).with(step);
      assertThat(names(changed)).containsOnlyOnce(component);
      if (step.declarations().stream()
          .noneMatch(p -> p.isMandatory() && !step.parameters().containsKey(p.getName()))) {
        changed.check();
      }
    }
  }

  @Test
  void aComponentAddsWhatItsBaseClassesDeclare() {
    assertThat(Step.of("linker/ranker").outputs()).contains(TypeNames.ANSWER_LINK);
    assertThat(Step.of("linker/ranker").inputs()).contains(TypeNames.QUESTION, TypeNames.ADDRESSEE);
  }

  @Test
  void aMethodTakesThePlaceOfItsStage() {
    assertThat(names(NAIVE.with("summarizer/lead").with("detector/regex")))
        .containsExactly("zones", "segments", "detector/regex", "summarizer/lead");
  }

  @Test
  void aMethodBringsInWhatItNeeds() {
    assertThat(names(NAIVE.with("linker/heuristic").check()))
        .contains("entities", "answer-types")
        .endsWith("linker/heuristic");
  }

  @Test
  void anUnmetNeedNamesTheComponentsThatMeetIt() {
    assertThatThrownBy(Pipeline.of("zones", "segments", "linker/heuristic")::check)
        .hasMessageStartingWith("linker/heuristic needs ")
        .hasMessageContaining("Put one of these before it: ");
  }

  @Test
  void setConvertsTextAndLeavesTheOriginal() {
    Pipeline changed = NAIVE.set("segments", "tokenizeQuotes", "false");
    assertThat(changed.steps().get(1).parameters()).containsEntry("tokenizeQuotes", false);
    assertThat(NAIVE.steps().get(1).parameters()).containsEntry("tokenizeQuotes", true);
  }

  @ParameterizedTest
  @CsvSource({
    "segments,tokenizeQuotes,maybe",
    "segments,tokenizeQuotes,''",
    "linker,threshold,high",
    "linker,questionsPerAnswer,1.5"
  })
  void aValueOfTheWrongTypeIsRefused(String component, String parameter, String value) {
    assertThatThrownBy(() -> Runs.SIMPLE.set(component, parameter, value))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("not \"" + value + "\"");
  }

  @Test
  void aClassThatIsNoComponentIsRefused() {
    assertThatThrownBy(() -> Step.of("java.lang.String"))
        .hasMessage("The class java.lang.String is not a UIMA analysis component.");
  }
}
