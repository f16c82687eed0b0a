package org.threadqa.pipeline.training;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.threadqa.annotator.learning.Fold;
import org.threadqa.annotator.learning.TrainedBy;
import org.threadqa.annotator.learning.Tuning;
import org.threadqa.annotator.questions.ScoringDetector;
import org.threadqa.cas.InputException;
import org.threadqa.cas.MessageKind;
import org.threadqa.corpus.labelled.LabelledThread;
import org.threadqa.corpus.labelled.Labels;
import org.threadqa.pipeline.Pipeline;
import org.threadqa.pipeline.evaluation.Evaluation;

/**
 * Trains a pipeline's detector, linker, passages and kinds afresh, and scores them on threads that
 * they never saw.
 */
public final class CrossValidation {
  private final Pipeline pipeline;
  private final Tuning tuning;
  private final Map<String, Training<?>> stages = new TreeMap<>();

  /** Reads all threads that any later call will train on. */
  public CrossValidation(Pipeline pipeline, List<LabelledThread> threads, Tuning tuning) {
    this.pipeline = pipeline;
    this.tuning = tuning;
    List<String> labelled = new ArrayList<>(List.of("detector", "linker"));
    if (threads.stream().anyMatch(thread -> thread.labels().hasPassages())) {
      labelled.add("passages");
    }
    if (threads.stream()
        .anyMatch(
            thread ->
                thread.labels().kind() != null
                    && MessageKind.of(thread.labels().kind()) != MessageKind.ASKS)) {
      labelled.add("kinds");
    }
    for (String stage : labelled) {
      if (Training.isPossible(pipeline, stage)) {
        stages.put(stage, Training.read(pipeline, stage, threads));
      }
    }
  }

  /**
   * Holds each thread out once.
   *
   * @param extra threads that every fold trains on, and none is scored on
   */
  public Evaluation run(List<LabelledThread> threads, int folds, List<LabelledThread> extra) {
    return run(threads, folds, extra, Integer.MAX_VALUE);
  }

  /** As {@link #run(List, int, List)}, with each fold trained on at most so many of the threads. */
  public Evaluation run(
      List<LabelledThread> threads, int folds, List<LabelledThread> extra, int most) {
    requireFolds(folds, threads);
    IdentityHashMap<LabelledThread, Labels> found = new IdentityHashMap<>();
    for (Fold<LabelledThread> fold : Fold.split(threads, folds, tuning.seed())) {
      Evaluation round =
          test(
              Stream.concat(fold.training().stream().limit(most), extra.stream()).toList(),
              fold.heldOut());
      for (int i = 0; i < fold.heldOut().size(); i++) {
        found.put(fold.heldOut().get(i), round.found().get(i));
      }
    }
    return new Evaluation(
        threads, threads.stream().map(thread -> requireNonNull(found.get(thread))).toList());
  }

  /** Trains on some threads and runs on others. */
  public Evaluation test(List<LabelledThread> training, List<LabelledThread> heldOut) {
    try {
      Path models = Files.createTempDirectory("threadqa-fold");
      try {
        Pipeline trained = pipeline;
        for (var stage : stages.entrySet()) {
          Path folder = models.resolve(stage.getKey());
          stage.getValue().train(training, tuning).writeTo(folder);
          trained = trained.set(stage.getKey(), TrainedBy.MODEL, folder.toString());
          if (stage.getKey().equals("kinds")
              && trained.takes("detector", ScoringDetector.PARAM_KINDS)) {
            trained = trained.set("detector", ScoringDetector.PARAM_KINDS, folder.toString());
          }
        }
        return Evaluation.of(trained, heldOut);
      } finally {
        FileUtils.deleteDirectory(models.toFile());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Refuses a number of folds into which the threads cannot be dealt. */
  public static void requireFolds(int folds, List<LabelledThread> threads) {
    if (folds < 2 || folds > threads.size()) {
      throw new InputException(
          "The number of folds must be from 2 to the number of threads, %d."
              .formatted(threads.size()));
    }
  }
}
