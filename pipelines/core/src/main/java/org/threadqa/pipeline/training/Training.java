package org.threadqa.pipeline.training;

import static java.util.Objects.requireNonNull;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.uima.fit.component.initialize.ConfigurationParameterInitializer;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.threadqa.annotator.learning.TrainedBy;
import org.threadqa.annotator.learning.Trainer;
import org.threadqa.annotator.learning.Tuning;
import org.threadqa.annotator.model.ModelWriter;
import org.threadqa.annotator.view.ThreadView;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.labelled.LabelledThread;
import org.threadqa.pipeline.Components;
import org.threadqa.pipeline.Engine;
import org.threadqa.pipeline.Pipeline;
import org.threadqa.pipeline.Step;

/** Trains one stage of a pipeline, on any choice of the threads that it has read. */
public final class Training<E> {
  private static final String DETECTOR = "detector";
  private static final String LINKER = "linker";

  private final Trainer<E> trainer;
  private final IdentityHashMap<LabelledThread, E> examples = new IdentityHashMap<>();

  private Training(Trainer<E> trainer) {
    this.trainer = trainer;
  }

  /** Whether the pipeline's component for a stage has a trainer. */
  public static boolean isPossible(Pipeline pipeline, String stage) {
    return pipeline.has(stage)
        && classOf(stepOf(pipeline, stage)).isAnnotationPresent(TrainedBy.class);
  }

  /**
   * Reads threads for one stage of a pipeline. The steps before it run, but the labels take the
   * places of the detector and the linker.
   */
  public static Training<?> read(Pipeline pipeline, String stage, List<LabelledThread> threads) {
    Step step = stepOf(pipeline, stage);
    Training<?> training = new Training<>(trainerOf(step));
    List<Step> steps = pipeline.through(stage).steps();
    int detector = placeOf(DETECTOR, steps);
    int linker = Math.max(detector, placeOf(LINKER, steps));
    boolean found = training.trainer.readsFoundQuestions();
    try (Engine first = start(steps, 0, found ? detector + 1 : detector);
        Engine second = start(steps, detector + 1, linker);
        Engine third = start(steps, linker + 1, steps.size() - 1)) {
      JCas cas = first.newCas();
      for (LabelledThread thread : threads) {
        thread.fill(cas);
        first.process(cas);
        if (!found) {
          Gold.addQuestions(cas, thread.labels());
        }
        second.process(cas);
        Gold.addLinks(cas, thread.labels());
        third.process(cas);
        Gold.addKind(cas, thread.labels());
        training.add(thread, cas);
      }
    }
    return training;
  }

  /** The place of a stage's step or, if there is none, that of the last step. */
  private static int placeOf(String stage, List<Step> steps) {
    return (int)
        steps.stream()
            .limit(steps.size() - 1L)
            .takeWhile(step -> !step.stage().equals(stage))
            .count();
  }

  private static Engine start(List<Step> steps, int from, int to) {
    return new Pipeline("", steps.subList(Math.min(from, to), to)).createEngine();
  }

  private void add(LabelledThread thread, JCas cas) {
    examples.put(thread, trainer.read(ThreadView.of(cas)));
  }

  /** Trains on some of the threads that were read. */
  public ModelWriter train(List<LabelledThread> threads, Tuning tuning) {
    return trainer.train(
        threads.stream().map(thread -> requireNonNull(examples.get(thread))).toList(), tuning);
  }

  private static Trainer<?> trainerOf(Step step) {
    TrainedBy trainedBy = classOf(step).getAnnotation(TrainedBy.class);
    if (trainedBy == null) {
      String trainable =
          Components.all().entrySet().stream()
              .filter(
                  entry ->
                      entry.getKey().startsWith(step.stage())
                          && entry.getValue().isAnnotationPresent(TrainedBy.class))
              .map(Map.Entry::getKey)
              .collect(Collectors.joining(", "));
      throw new InputException(
          "%s has nothing to train. Choose from: %s.".formatted(step.name(), trainable));
    }
    try {
      Trainer<?> trainer = trainedBy.value().getConstructor().newInstance();
      ConfigurationParameterInitializer.initialize(trainer, step.parameters());
      return trainer;
    } catch (ReflectiveOperationException | ResourceInitializationException e) {
      throw new IllegalStateException("The trainer of %s cannot start.".formatted(step.name()), e);
    }
  }

  private static Step stepOf(Pipeline pipeline, String stage) {
    return pipeline.from(stage).steps().get(0);
  }

  private static Class<?> classOf(Step step) {
    try {
      return Class.forName(
          step.descriptor().getAnnotatorImplementationName(),
          false,
          Thread.currentThread().getContextClassLoader());
    } catch (ClassNotFoundException e) {
      throw new InputException(
          "The class of %s is not on the classpath.".formatted(step.name()), e);
    }
  }
}
