package org.threadqa.pipeline.evaluation;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every metric of an evaluation, as text or as JSON.
 *
 * @param differences the paired tests against another system; empty if there is none
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record ScoreTable(
    int threads,
    int questions,
    int answered,
    Map<Metric, Estimate> scores,
    Map<Metric, Bootstrap.Difference> differences) {
  public static ScoreTable of(Evaluation ours, @Nullable Evaluation theirs) {
    Map<Metric, Estimate> scores = new EnumMap<>(Metric.class);
    Map<Metric, Bootstrap.Difference> differences = new EnumMap<>(Metric.class);
    Counts counts = ours.counts();
    for (Metric metric : Stream.of(Metric.values()).filter(any -> any.appliesTo(counts)).toList()) {
      scores.put(metric, ours.estimate(metric));
      if (theirs != null) {
        differences.put(metric, ours.compare(theirs, metric));
      }
    }

    return new ScoreTable(
        ours.threads().size(),
        (int) counts.get(Counts.Kind.QUESTIONS),
        (int) counts.get(Counts.Kind.ANSWERED),
        scores,
        differences);
  }

  @Override
  public String toString() {
    StringJoiner lines = new StringJoiner(System.lineSeparator());
    lines.add(
        "%d threads, %d questions, %d answered; 95%% intervals in brackets"
            .formatted(threads, questions, answered));
    scores.forEach(
        (metric, estimate) -> {
          Bootstrap.Difference difference = differences.get(metric);
          String test =
              difference == null
                  ? ""
                  : String.format(
                      Locale.ROOT, "   gain %s, p = %.3f", difference.gain(), difference.p());
          lines.add("%-26s%s%s".formatted(metric.title(), estimate, test));
        });
    return lines.toString();
  }
}
