package org.threadqa.annotator.passages;

import java.util.ArrayList;
import java.util.List;
import org.cleartk.ml.Instance;
import org.threadqa.annotator.learning.LinearModel;
import org.threadqa.annotator.learning.LinearProblem;
import org.threadqa.annotator.learning.Trainer;
import org.threadqa.annotator.learning.Tuning;
import org.threadqa.annotator.model.ModelWriter;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.annotator.view.ThreadView;
import org.threadqa.cas.AnswerPassages;
import org.threadqa.cas.InputException;
import org.threadqa.type.AnswerPassage;

/** Learns from each labelled passage the steps that it took, and the one that it did not. */
public final class PassageTrainer implements Trainer<List<PassageTrainer.Step>> {
  private static final List<Double> COSTS = List.of(0.05, 0.1, 0.2);

  /** One sentence that a passage took or left. */
  public static final class Step {
    private final Direction direction;
    private final Instance<Boolean> taken;

    private Step(Direction direction, Instance<Boolean> taken) {
      this.direction = direction;
      this.taken = taken;
    }
  }

  private record Settings(double cost, long seed) {}

  @Override
  public List<Step> read(ThreadView labelled) {
    AnswerPassages passages = new AnswerPassages(labelled.jcas());
    List<Step> steps = new ArrayList<>();
    for (LinkedAnswer answer : LinkedAnswer.in(labelled)) {
      if (passages.of(answer.span()) instanceof AnswerPassage passage) {
        for (Direction direction : Direction.values()) {
          List<SentenceView> path = answer.path(direction);
          boolean taken = true;
          for (int place = 1; taken && place < path.size(); place++) {
            taken = path.get(place).annotation().coveredBy(passage);
            steps.add(
                new Step(
                    direction,
                    new Instance<>(
                        taken, StepFeatures.of(direction, path, place, answer.question()))));
          }
        }
      }
    }
    return steps;
  }

  @Override
  public ModelWriter train(List<List<Step>> threads, Tuning tuning) {
    if (threads.stream().allMatch(List::isEmpty)) {
      throw new InputException("The labelled threads hold no passage to learn from.");
    }
    double cost =
        tuning.bestCost(
            COSTS,
            threads,
            (tried, training, heldOut) ->
                fit(training, Direction.ON, tried).loss(instances(heldOut, Direction.ON)));
    ModelWriter writer = new ModelWriter(PassageModel.METHOD, new Settings(cost, tuning.seed()));
    for (Direction direction : Direction.values()) {
      writer.lines(direction.file(), fit(threads, direction, cost).pruned().lines());
    }
    return writer;
  }

  private static LinearModel fit(List<List<Step>> threads, Direction direction, double cost) {
    return LinearProblem.of(instances(threads, direction)).fitLogistic(cost);
  }

  private static List<Instance<Boolean>> instances(List<List<Step>> threads, Direction direction) {
    return threads.stream()
        .flatMap(List::stream)
        .filter(step -> step.direction == direction)
        .map(step -> step.taken)
        .toList();
  }
}
