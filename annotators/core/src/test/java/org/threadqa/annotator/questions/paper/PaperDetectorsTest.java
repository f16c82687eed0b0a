package org.threadqa.annotator.questions.paper;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.uima.analysis_component.AnalysisComponent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.threadqa.annotator.Conversation;
import org.threadqa.annotator.tags.TagAnnotator;
import org.threadqa.annotator.tags.TaggedWord;
import org.threadqa.annotator.tags.Tagger;
import org.threadqa.text.Words;

class PaperDetectorsTest {
  @Test
  void whWordsCountOnlyAtTheStart() {
    Conversation thread = Conversation.of("Ana: Who drives? I know who pays. Is it far? How odd.");

    assertThat(thread.run(WhWordDetector.class).questions())
        .containsExactly("Who drives?", "How odd.");
  }

  @ParameterizedTest
  @ValueSource(classes = {SmDetector.class, LspDetector.class})
  void shippedModelsTellAQuestionFromAStatement(Class<? extends AnalysisComponent> detector) {
    Conversation thread = Conversation.of("Ana: The report is late. Can you send me the figures?");

    assertThat(thread.run(TagAnnotator.class).run(detector).questions())
        .containsExactly("Can you send me the figures?");
  }

  @Test
  void smTriesEachPhraseAndNeedsNoQuestionMark() {
    Conversation thread = Conversation.of("Ana: After the long meeting today, can you call me.");

    assertThat(thread.run(TagAnnotator.class).run(SmDetector.class).questions()).hasSize(1);
  }

  @Test
  void smFeaturesAreTagsWithoutPunctuation() {
    List<String> features =
        SmFeatures.of(new Tagger().tag("Can you come?")).stream()
            .map(feature -> feature.getName() + "=" + feature.getValue())
            .filter(feature -> !feature.endsWith("=-"))
            .toList();

    assertThat(features)
        .containsExactly(
            "length=3.0",
            "first-1=MD",
            "last-1=VERB",
            "first-2=PRON",
            "last-2=PRON",
            "first-3=VERB",
            "last-3=MD",
            "bigram=MD PRON",
            "bigram=PRON VERB");
  }

  @Test
  void minesOnlyPatternsThatAreFrequentAndConfident() {
    List<TaggedExample> examples =
        List.of(
            example("can you go", true),
            example("can maybe you go", true),
            example("you can go", false),
            example("can go", false),
            example("why", true));

    assertThat(new PatternMiner(2, 1).mine(examples)).containsExactly(List.of("can", "you"));
  }

  private static TaggedExample example(String text, boolean asks) {
    return new TaggedExample(
        Words.of(text).stream().map(word -> new TaggedWord(word, "X")).toList(), asks);
  }
}
