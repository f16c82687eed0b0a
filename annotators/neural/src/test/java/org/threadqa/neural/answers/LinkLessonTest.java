package org.threadqa.neural.answers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.cleartk.ml.Feature;
import org.junit.jupiter.api.Test;
import org.threadqa.annotator.answers.ranker.Choice;
import org.threadqa.annotator.answers.ranker.Example;
import org.threadqa.annotator.answers.ranker.Inquiry;
import org.threadqa.annotator.answers.ranker.Option;
import org.threadqa.annotator.answers.ranker.Screen;
import org.threadqa.annotator.learning.LinearModel;
import org.threadqa.neural.encoder.Excerpt;
import org.threadqa.neural.encoder.FeatureColumns;
import org.threadqa.neural.encoder.Tensor;

class LinkLessonTest {
  private static final Screen SCREEN =
      new Screen(LinearModel.identity("fit"), LinearModel.identity("open"));

  @Test
  void theGradientIsThatOfTheLoss() {
    Reading reading = read(2, 3, "At noon.").get(0);
    LinkLesson lesson =
        new LinkLesson(
            reading,
            excerpt(reading),
            List.of(
                new Example.Truth(Set.of(0, 2), Set.of(0, 1, 2), false, false),
                new Example.Truth(Set.of(), Set.of(), true, true)));
    Tensor scores = Tensor.zeros(lesson.excerpt().rows().size(), 2 * Reading.SCORES);
    Random random = new Random(1);
    IntStream.range(0, scores.values().length)
        .forEach(i -> scores.values()[i] = random.nextFloat());
    Tensor gradient = Tensor.zeros(scores.shape());

    double loss = lesson.loss(scores, gradient);

    for (int i = 0; i < scores.values().length; i++) {
      scores.values()[i] += 0.001f;
      assertThat((lesson.loss(scores, Tensor.zeros(scores.shape())) - loss) / 0.001)
          .isCloseTo(gradient.values()[i], within(0.002));
      scores.values()[i] -= 0.001f;
    }
  }

  @Test
  void manyLongQuestionsAndRepliesFitTheEncoder() {
    List<Reading> readings = read(9, 60, "The ferry leaves the harbour at noon. ".repeat(50));

    assertThat(readings).extracting(reading -> reading.contests().size()).containsExactly(4, 4, 1);
    assertThat(readings)
        .allSatisfy(
            reading -> {
              assertThat(excerpt(reading).pieces().length).isLessThanOrEqualTo(Excerpt.LONGEST);
              assertThat(reading.layout().options).containsKey(1);
            });
  }

  private static Excerpt excerpt(Reading reading) {
    return reading.excerpt(FeatureColumns.of(reading.features().stream().flatMap(List::stream)));
  }

  /** Every question and option has the same text, and the screen likes the second option best. */
  private static List<Reading> read(int questions, int options, String text) {
    List<List<Feature>> fits =
        IntStream.range(0, options)
            .mapToObj(option -> List.of(new Feature("fit", option == 1 ? 1 : -1)))
            .toList();
    Inquiry inquiry =
        new Inquiry(
            text,
            Collections.nCopies(options, new Option(1, text, List.of())),
            Collections.nCopies(questions, new Choice(text, text, List.of(), fits)));
    InquiryText wording =
        new InquiryText(
            text,
            Collections.nCopies(questions, new InquiryText.Asked(text, text, text)),
            Collections.nCopies(options, new InquiryText.Candidate(1, text, 0, true, text)));
    return Reading.of(inquiry, wording, SCREEN);
  }
}
