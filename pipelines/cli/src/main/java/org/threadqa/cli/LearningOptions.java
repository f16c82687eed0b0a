package org.threadqa.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.learning.Tuning;
import org.threadqa.annotator.learning.Workspace;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.labelled.LabelledCorpus;
import org.threadqa.corpus.labelled.LabelledThread;
import picocli.CommandLine.Option;

/** The options of the commands that read labelled threads and may train on them. */
final class LearningOptions {
  @Option(
      names = "--reviewed",
      description = "Takes all XMI as reviewed by a person, whatever it says.")
  private boolean reviewed;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Seeds folds and training (default: 1).")
  private long seed = 1;

  @Option(
      names = "--cost",
      paramLabel = "C",
      split = ",",
      description = "The values of LIBLINEAR's C among which training chooses.")
  private List<Double> costs = new ArrayList<>();

  @Option(
      names = "--epochs",
      paramLabel = "N",
      description = "How often a neural method reads the training threads.")
  private @Nullable Integer epochs;

  List<LabelledThread> read(List<Path> paths) {
    return paths.isEmpty() ? List.of() : LabelledCorpus.read(paths, reviewed);
  }

  Tuning tuning() {
    if (costs.stream().anyMatch(cost -> !(cost > 0) || cost.isInfinite())) {
      throw new InputException("--cost takes numbers above 0.");
    }
    if (epochs != null && epochs < 1) {
      throw new InputException("--epochs takes a number above 0.");
    }
    return new Tuning(
        seed, costs, epochs == null ? OptionalInt.empty() : OptionalInt.of(epochs), Workspace.NONE);
  }

  boolean allReviewed() {
    return reviewed;
  }
}
