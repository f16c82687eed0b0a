package org.threadqa.annotator.status;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cleartk.ml.Feature;
import org.cleartk.ml.Instance;
import org.threadqa.annotator.learning.LinearModel;
import org.threadqa.annotator.learning.LinearProblem;
import org.threadqa.annotator.learning.Trainer;
import org.threadqa.annotator.learning.Tuning;
import org.threadqa.annotator.model.ModelWriter;
import org.threadqa.annotator.view.ThreadView;
import org.threadqa.cas.InputException;
import org.threadqa.cas.MessageKind;

/** Learns the kinds of first messages. A thread without that label teaches nothing. */
public final class KindTrainer implements Trainer<Optional<KindTrainer.Example>> {
  private static final List<Double> COSTS = List.of(1.0);

  /** The features of a message's text, those with its questions' added, and its kind. */
  public record Example(List<Feature> text, List<Feature> all, MessageKind kind) {}

  private record Settings(double cost, long seed) {}

  /** How far to trust a question can be learned only from a detector's own finds. */
  @Override
  public boolean readsFoundQuestions() {
    return true;
  }

  @Override
  public Optional<Example> read(ThreadView labelled) {
    return labelled.messages().stream()
        .limit(1)
        .filter(first -> first.annotation().getKind() != null && !first.prose().isEmpty())
        .map(
            first -> {
              List<Feature> text = KindFeatures.of(first);
              return new Example(
                  text,
                  Stream.concat(text.stream(), KindFeatures.ofQuestions(first).stream()).toList(),
                  MessageKind.of(first.annotation().getKind()));
            })
        .findFirst();
  }

  @Override
  public ModelWriter train(List<Optional<Example>> threads, Tuning tuning) {
    List<Example> examples = threads.stream().flatMap(Optional::stream).toList();
    if (examples.stream().allMatch(example -> example.kind == MessageKind.ASKS)) {
      throw new InputException("The labelled threads hold no message of the kind bulk or other.");
    }
    double cost =
        tuning.bestCost(
            COSTS,
            examples,
            (tried, training, heldOut) -> fit(asking(training), tried).loss(asking(heldOut)));
    List<Instance<Boolean>> bulk =
        examples.stream()
            .map(example -> new Instance<>(example.kind == MessageKind.BULK, example.text))
            .toList();
    return new KindModel(fit(bulk, cost), fit(asking(examples), cost))
        .writer(new Settings(cost, tuning.seed()));
  }

  private static List<Instance<Boolean>> asking(List<Example> examples) {
    return examples.stream()
        .map(example -> new Instance<>(example.kind == MessageKind.ASKS, example.all))
        .toList();
  }

  private static LinearModel fit(List<Instance<Boolean>> instances, double cost) {
    return LinearProblem.of(instances).fitLogistic(cost).pruned();
  }
}
