package org.threadqa.annotator.answers.ranker;

import java.util.ArrayList;
import java.util.List;
import org.cleartk.ml.Feature;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.learning.Features;

/**
 * The second pass's view of one question: its finalists against each other, against "no answer" and
 * against the claims of the message's other questions.
 *
 * @param finalists for each of the shortlist's finalists, its features
 * @param open the features of "no answer"
 */
public record Contest(
    Choice choice, Shortlist shortlist, List<List<Feature>> finalists, List<Feature> open) {
  /** One contest for each question. */
  public static List<Contest> of(Inquiry inquiry, List<Shortlist> shortlists) {
    return of(inquiry, shortlists, null);
  }

  static List<Contest> of(
      Inquiry inquiry, List<Shortlist> shortlists, @Nullable Meanings meanings) {
    List<Contest> contests = new ArrayList<>();
    for (int question = 0; question < shortlists.size(); question++) {
      Choice choice = inquiry.choices().get(question);
      Shortlist shortlist = shortlists.get(question);
      List<Features> finalists = new ArrayList<>();
      for (int option : shortlist.finalists) {
        Features features = new Features();
        addStanding(features, inquiry.options(), shortlist, option);
        addRivalry(features, inquiry.options(), shortlists, question, option);
        finalists.add(features);
      }
      Features open =
          new Features()
              .add("screen-open", shortlist.openMargin)
              .add("screen-best", shortlist.margins[shortlist.best()])
              .add("screen-odds", shortlist.logOdds());
      if (meanings != null) {
        meanings.add(finalists, open, inquiry, choice, shortlist.finalists);
      }
      contests.add(
          new Contest(
              choice, shortlist, finalists.stream().map(Features::list).toList(), open.list()));
    }
    return contests;
  }

  private static void addStanding(
      Features features, List<Option> options, Shortlist shortlist, int option) {
    int message = options.get(option).message();
    double above = 0;
    double below = 0;
    double strongest = 0;
    for (int other = 0; other < options.size(); other++) {
      if (other != option && options.get(other).message() == message) {
        double share = shortlist.share(other);
        above += other < option ? share : 0;
        below += other > option ? share : 0;
        strongest = Math.max(strongest, share);
      }
    }
    double share = shortlist.share(option);
    features
        .add("screen", shortlist.margins[option])
        .add("screen-open", shortlist.openMargin)
        .add("screen-share", Math.log(share))
        .add("screen-rank", Features.bin(shortlist.finalists.indexOf(option)))
        .add("screen-share-of-message", 2 * share / (share + above + below))
        .add("screen-leads-message", share >= strongest)
        .add("screen-above", 2 * above)
        .add("screen-below", 2 * below);
  }

  private static void addRivalry(
      Features features,
      List<Option> options,
      List<Shortlist> shortlists,
      int question,
      int option) {
    Shortlist own = shortlists.get(question);
    double claim = 0;
    double lead = 0;
    for (Shortlist rival : shortlists) {
      if (rival != own) {
        claim = Math.max(claim, rival.share(option));
        lead = Math.max(lead, rival.margins[option] - own.margins[option]);
      }
    }
    features
        .add("rival-none", shortlists.size() == 1)
        .add("rival-claim", 2 * claim)
        .add("rival-lead", lead);
    for (int side : new int[] {-1, 1}) {
      if (question + side >= 0 && question + side < shortlists.size()) {
        int taken = shortlists.get(question + side).best();
        if (options.get(taken).message() == options.get(option).message()) {
          features.add("rival-order", side + " " + Integer.signum(taken - option));
        }
      }
    }
  }
}
