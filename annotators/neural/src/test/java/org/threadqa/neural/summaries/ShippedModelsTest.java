package org.threadqa.neural.summaries;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.threadqa.annotator.model.Models;
import org.threadqa.annotator.summaries.Gist;
import org.threadqa.annotator.summaries.Post;
import org.threadqa.annotator.summaries.Summarizer;
import org.threadqa.neural.network.Architecture;
import org.threadqa.text.Words;

class ShippedModelsTest {
  private static final List<Post> POSTS =
      Stream.of(
              "I am trying to merge two PDF files in Python, but it fails. Any ideas?",
              "We moved last week. Is it safe to freeze cooked rice?",
              "I bought some fresh basil yesterday. How do I store it?",
              "I use Zorblax at work. How do I export a table from Zorblax to Excel, because my"
                  + " boss keeps asking for a report every single Monday?")
          .map(Post::of)
          .toList();

  @ParameterizedTest
  @EnumSource
  void isWhatItsDefaultSettingsTrain(Architecture architecture) {
    assertThat(model(architecture).settings()).isEqualTo(Settings.shipped(architecture));
  }

  @ParameterizedTest
  @EnumSource
  void fallsBackOnTextThatItCannotRead(Architecture architecture) {
    String german = "Wo finde ich meine alten Rechnungen?";
    List<Post> posts =
        Stream.of("", "Help", german, "Is it far? " + "We walk. ".repeat(5000))
            .map(Post::of)
            .toList();
    assertThat(summarizer(architecture).summarize(posts))
        .extracting(Gist::text)
        .containsExactly("", "Help", german, "Is it far?");
  }

  @ParameterizedTest
  @EnumSource
  void givesTheSameAloneAndInABatch(Architecture architecture) {
    Summarizer summarizer = summarizer(architecture);
    assertThat(summarizer.summarize(POSTS).stream().map(Gist::text))
        .containsExactlyElementsOf(
            POSTS.stream().map(post -> summarizer.summarize(List.of(post)).get(0).text()).toList());
  }

  @Test
  void copyNetCopiesAnUnseenName() {
    assertThat(summarizer(Architecture.COPYNET).summarize(POSTS).get(3).text()).contains("Zorblax");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      We moved last week. Is it safe to freeze cooked rice?                  | Is it safe to freeze cooked rice?
      I am trying to merge two PDF files in Python, but it fails. Any ideas? | How to merge two PDF files in Python?
      The Simpsons is a great show. Do you like it?                          | Do you like the Simpsons?
      Thanks for that. Any ideas?                                            | Any ideas?
      """)
  void bestKeepsRewritesOrFallsBack(String post, String summary) {
    assertThat(summarizer(Architecture.BEST).summarize(List.of(Post.of(post))))
        .extracting(Gist::text)
        .containsExactly(summary);
  }

  @Test
  void bestAddsNoContentWord() {
    List<Gist> gists = summarizer(Architecture.BEST).summarize(POSTS);
    for (int i = 0; i < gists.size(); i++) {
      assertThat(Words.of(gists.get(i).text()).stream().filter(Words::isContent))
          .isNotEmpty()
          .isSubsetOf(Words.of(String.join(" ", POSTS.get(i).sentences())));
    }
  }

  private static Summarizer summarizer(Architecture architecture) {
    return architecture == Architecture.BEST
        ? new FaithfulSummarizer(model(architecture))
        : new BeamSummarizer(model(architecture), 4);
  }

  private static SummaryModel model(Architecture architecture) {
    return Models.load(
        architecture.method(),
        null,
        SummaryModel.class,
        folder -> SummaryModel.load(architecture, folder));
  }
}
