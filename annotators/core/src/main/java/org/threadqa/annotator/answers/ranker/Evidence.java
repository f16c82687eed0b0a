package org.threadqa.annotator.answers.ranker;

import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.cleartk.ml.Feature;
import org.threadqa.annotator.answers.Reasons;
import org.threadqa.annotator.learning.LinearModel;

/** Says in words which features spoke for an answer, compared with the other candidates. */
public final class Evidence {
  /** By the first word of a feature's name. */
  private static final Map<String, String> REASONS =
      Map.ofEntries(
          Map.entry("thread", "its message's place in the thread"),
          Map.entry("people", "who wrote to whom"),
          Map.entry("reception", "how the asker took it"),
          Map.entry("place", "its place in the reply"),
          Map.entry("wording", "worded like an answer"),
          Map.entry("topic", "on the topic"),
          Map.entry("echo", "taken up by others"),
          Map.entry("similar", "shares words with the question"),
          Map.entry("quote", "the quote above it"),
          Map.entry("order", "in the order of the questions"),
          Map.entry("type", "fits the kind of question"),
          Map.entry("meaning", "close in meaning"));

  private Evidence() {}

  /**
   * The reasons for one finalist. It is set against the runner-up or, if there is none, against
   * nothing.
   */
  static List<String> of(
      Screen screen, Judge judge, Inquiry inquiry, Contest contest, int finalist) {
    Reasons reasons = new Reasons();
    int option = contest.shortlist().finalists.get(finalist);
    add(reasons, screen.answers(), inquiry.features(contest.choice(), option), 1);
    add(reasons, judge.answers(), contest.finalists().get(finalist), 1);
    int other = finalist == 0 ? 1 : 0;
    if (other < contest.finalists().size()) {
      // Only part of the rival's gain is taken off, so that what both have going for them still
      // counts.
      add(
          reasons,
          screen.answers(),
          inquiry.features(contest.choice(), contest.shortlist().finalists.get(other)),
          -0.5);
      add(reasons, judge.answers(), contest.finalists().get(other), -0.5);
    }
    return reasons.strongest();
  }

  /** Adds what each group of features gains in a model, times a factor. */
  public static void add(
      Reasons reasons, LinearModel model, List<Feature> features, double factor) {
    for (Feature feature : features) {
      String reason = REASONS.get(StringUtils.substringBefore(feature.getName(), '-'));
      if (reason != null) {
        reasons.add(reason, factor * model.gain(feature));
      }
    }
  }
}
