package org.threadqa.neural.questions;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.cleartk.ml.Feature;
import org.threadqa.annotator.learning.Features;
import org.threadqa.annotator.learning.LinearModel;
import org.threadqa.neural.encoder.Excerpt;
import org.threadqa.neural.encoder.Excerpt.Span;
import org.threadqa.neural.encoder.FeatureColumns;
import org.threadqa.neural.encoder.Tensor;
import org.threadqa.neural.encoder.WordPieces;

/** Some sentences of a thread that the screen is unsure of, each between its neighbours' words. */
final class Window {
  /** Outside these margins the screen decides alone. */
  private static final double LEAST_MARGIN = -4.5;

  private static final double GREATEST_MARGIN = 3;

  // Lengths in word pieces.
  private static final int FULL = 128;
  private static final int SENTENCE = 56;
  private static final int BEFORE = 16;
  private static final int AFTER = 10;

  // The roles of a piece. Weights depend on these bits.
  private static final int SCORED = 1;
  private static final int STARTS_SENTENCE = 2;
  private static final int STARTS_PARAGRAPH = 4;
  private static final int IN_REPLY = 8;

  /**
   * A sentence to score.
   *
   * @param index its place in the thread's prose
   */
  record Doubt(int index, double margin, Span span, List<Feature> features) {}

  final List<Doubt> doubts = new ArrayList<>();
  private final Excerpt.Builder builder = new Excerpt.Builder();
  private final List<Prose> prose;

  /** The last sentence of which the window holds any words. */
  private int read = -1;

  private Window(List<Prose> prose) {
    this.prose = prose;
  }

  /** Lays out all of a thread's doubtful sentences, given the screen's margin for each sentence. */
  static List<Window> of(List<Prose> prose, double[] margins, LinearModel screen) {
    List<Window> windows = new ArrayList<>();
    for (int index = 0; index < prose.size(); index++) {
      if (isDoubtful(margins[index])) {
        if (windows.isEmpty() || windows.get(windows.size() - 1).builder.size() > FULL) {
          windows.add(new Window(prose));
        }
        windows.get(windows.size() - 1).add(index, margins, screen);
      }
    }
    return windows;
  }

  static double[] margins(List<Prose> prose, LinearModel screen) {
    return prose.stream().mapToDouble(sentence -> screen.margin(sentence.features())).toArray();
  }

  private static boolean isDoubtful(double margin) {
    return margin > LEAST_MARGIN && margin < GREATEST_MARGIN;
  }

  private void add(int index, double[] margins, LinearModel screen) {
    boolean follows = inOneMessage(index - 1, index);
    if (read >= 0 && !(follows && read >= index - 2)) {
      builder.separate(0);
    }
    if (follows && read < index - 1) {
      append(index - 1, 0, pieces -> WordPieces.last(pieces, BEFORE));
    }
    Span span = append(index, SCORED, pieces -> pieces);
    boolean followed = inOneMessage(index, index + 1);
    Features features = new Features();
    features.list().addAll(FeatureColumns.gains(screen, prose.get(index).features()));
    features
        .add("margin", margins[index])
        .add("first", !follows)
        .add("last", !followed)
        .add("margin-before", follows ? margins[index - 1] / 4 : 0)
        .add("margin-after", followed ? margins[index + 1] / 4 : 0);
    doubts.add(new Doubt(index, margins[index], span, features.list()));
    if (followed && (builder.size() > FULL || !isDoubtful(margins[index + 1]))) {
      append(index + 1, 0, pieces -> WordPieces.first(pieces, AFTER));
    }
  }

  private boolean inOneMessage(int earlier, int later) {
    return earlier >= 0
        && later < prose.size()
        && prose.get(earlier).message() == prose.get(later).message();
  }

  private Span append(int index, int roles, UnaryOperator<int[]> cut) {
    Prose sentence = prose.get(index);
    Span span =
        builder.add(
            cut.apply(WordPieces.bundled().of(sentence.text(), SENTENCE)),
            roles | (sentence.message() > 0 ? IN_REPLY : 0));
    builder.mark(
        span.begin(), STARTS_SENTENCE | (sentence.startsParagraph() ? STARTS_PARAGRAPH : 0));
    read = index;
    return span;
  }

  /** The log-odds that a sentence asks, before calibration. */
  double logit(Tensor scores, int row) {
    return doubts.get(row).margin + scores.get(row, QuestionLesson.ASKS);
  }

  Excerpt excerpt(FeatureColumns columns) {
    return builder.build(
        doubts.stream()
            .map(
                doubt ->
                    new Excerpt.Row(doubt.span, builder.start(), columns.vector(doubt.features)))
            .toList());
  }
}
