package org.threadqa.annotator.passages;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.threadqa.annotator.learning.LinearModel;
import org.threadqa.annotator.model.ModelFolder;
import org.threadqa.annotator.view.SentenceView;

/** For each direction, whether a passage that has come so far takes one more sentence. */
record PassageModel(Map<Direction, LinearModel> steps) {
  static final String METHOD = "passages";

  /** Once it is less likely than this that the passage goes on, no more is looked at. */
  private static final double NEGLIGIBLE = 0.02;

  static PassageModel read(ModelFolder folder) {
    Map<Direction, LinearModel> steps = new EnumMap<>(Direction.class);
    for (Direction direction : Direction.values()) {
      steps.put(direction, LinearModel.read(folder, direction.file()));
    }
    return new PassageModel(steps);
  }

  /**
   * The sentence at which to stop: that with the best probability of holding all that is needed,
   * less the cost of the words up to it.
   */
  SentenceView end(LinkedAnswer answer, Direction direction, double wordCost) {
    List<SentenceView> path = answer.path(direction);
    SentenceView best = path.get(0);
    double leastLoss = Double.POSITIVE_INFINITY;
    double goesOn = 1;
    double cost = 0;
    for (int place = 0; place < path.size() && goesOn > NEGLIGIBLE; place++) {
      cost += wordCost * path.get(place).words().size();
      goesOn *=
          place + 1 == path.size()
              ? 0
              : requireNonNull(steps.get(direction))
                  .probability(StepFeatures.of(direction, path, place + 1, answer.question()));
      if (goesOn + cost < leastLoss) {
        leastLoss = goesOn + cost;
        best = path.get(place);
      }
    }
    return best;
  }
}
