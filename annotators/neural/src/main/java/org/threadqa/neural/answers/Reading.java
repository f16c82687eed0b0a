package org.threadqa.neural.answers;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.collections4.ListUtils;
import org.cleartk.ml.Feature;
import org.threadqa.annotator.answers.ranker.Contest;
import org.threadqa.annotator.answers.ranker.Inquiry;
import org.threadqa.annotator.answers.ranker.Screen;
import org.threadqa.annotator.answers.ranker.Shortlist;
import org.threadqa.neural.encoder.Excerpt;
import org.threadqa.neural.encoder.FeatureColumns;
import org.threadqa.neural.encoder.Tensor;

/**
 * Up to four questions of one message, read together. Each question has a row for "no answer" and
 * then one for each finalist. The network's scores are corrections to the screen's margins.
 *
 * @param first the place of the first question among those of the inquiry
 */
record Reading(Inquiry inquiry, Screen screen, int first, List<Contest> contests, Layout layout) {
  /** The score that competes with those of the question's other rows. */
  static final int AMONG = 0;

  /** The score that says of a row alone whether it is right. */
  static final int ALONE = 1;

  /** The score that says whether a sentence is in an answer's passage. */
  static final int PASSAGE = 2;

  static final int SCORES = 3;

  /** Added to a score, gives the one from the text alone, which owes nothing to the screen. */
  static final int BY_TEXT = SCORES;

  static List<Reading> of(Inquiry inquiry, InquiryText text, Screen screen) {
    List<Shortlist> shortlists = screen.apply(inquiry);
    List<Reading> readings = new ArrayList<>();
    for (int first = 0; first < shortlists.size(); first += Role.QUESTIONS) {
      int end = Math.min(shortlists.size(), first + Role.QUESTIONS);
      Layout layout =
          new Layout(text, text.questions().subList(first, end), shortlists.subList(first, end));
      List<Shortlist> read =
          shortlists.stream().map(shortlist -> shortlist.keeping(layout.options.keySet())).toList();
      readings.add(
          new Reading(
              inquiry, screen, first, Contest.of(inquiry, read).subList(first, end), layout));
    }
    return readings;
  }

  /** The row of a question's "no answer". Those of its finalists follow. */
  int openRow(int question) {
    return question * (1 + layout.options.size());
  }

  /** The features of each row. */
  List<List<Feature>> features() {
    List<List<Feature>> rows = new ArrayList<>();
    for (Contest contest : contests) {
      rows.add(
          ListUtils.union(
              contest.open(), FeatureColumns.gains(screen.open(), contest.choice().open())));
      for (int finalist = 0; finalist < contest.finalists().size(); finalist++) {
        rows.add(
            ListUtils.union(
                contest.finalists().get(finalist),
                FeatureColumns.gains(screen.answers(), screened(contest, finalist))));
      }
    }
    return rows;
  }

  /** The features by which the screen scored a finalist. */
  List<Feature> screened(Contest contest, int finalist) {
    return inquiry.features(contest.choice(), contest.shortlist().finalists().get(finalist));
  }

  Excerpt excerpt(FeatureColumns columns) {
    Iterator<List<Feature>> features = features().iterator();
    List<Excerpt.Row> rows = new ArrayList<>();
    for (int question = 0; question < contests.size(); question++) {
      Excerpt.Span anchor = layout.questions.get(question);
      rows.add(new Excerpt.Row(layout.builder.start(), anchor, columns.vector(features.next())));
      for (int option : contests.get(question).shortlist().finalists()) {
        rows.add(
            new Excerpt.Row(
                requireNonNull(layout.options.get(option)),
                anchor,
                columns.vector(features.next())));
      }
    }
    return layout.builder.build(rows);
  }

  /**
   * One of a question's scores with the screen's margins added: "no answer", then the finalists.
   */
  double[] logits(Tensor scores, int question, int score) {
    Shortlist shortlist = contests.get(question).shortlist();
    double[] logits = new double[1 + shortlist.finalists().size()];
    for (int row = 0; row < logits.length; row++) {
      double margin =
          row == 0 ? shortlist.openMargin() : shortlist.margin(shortlist.finalists().get(row - 1));
      logits[row] = scores.get(openRow(question) + row, score) + (score < BY_TEXT ? margin : 0);
    }
    return logits;
  }
}
