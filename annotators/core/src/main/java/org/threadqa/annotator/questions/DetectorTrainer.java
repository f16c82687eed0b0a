package org.threadqa.annotator.questions;

import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.SolverType;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.cleartk.ml.Feature;
import org.cleartk.ml.Instance;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.learning.LinearModel;
import org.threadqa.annotator.learning.LinearProblem;
import org.threadqa.annotator.learning.Trainer;
import org.threadqa.annotator.learning.Tuning;
import org.threadqa.annotator.model.ModelWriter;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.annotator.view.ThreadView;
import org.threadqa.cas.InputException;
import org.threadqa.cas.QuestionForm;
import org.threadqa.type.Question;

/** Trains the learned detector. Borderline sentences teach it nothing either way. */
public final class DetectorTrainer implements Trainer<List<DetectorTrainer.Example>> {
  private static final List<Double> COSTS = List.of(0.5, 1.0, 2.0);

  @ConfigurationParameter(name = LearnedDetector.PARAM_RULES, mandatory = false)
  private @Nullable String script;

  private @Nullable QuestionRules rules;

  /** A sentence's features, and its form if it asks. */
  public record Example(List<Feature> features, @Nullable QuestionForm form) {}

  private record Settings(double cost, long seed) {}

  @Override
  public List<Example> read(ThreadView labelled) {
    if (rules == null) {
      rules = new QuestionRules(script);
    }
    List<SentenceView> sentences = labelled.prose();
    List<List<RuleHit>> hits = rules.hits(sentences);
    List<Example> examples = new ArrayList<>();
    for (int i = 0; i < sentences.size(); i++) {
      Question question = sentences.get(i).question().orElse(null);
      if (question == null || !question.getBorderline()) {
        examples.add(
            new Example(
                QuestionFeatures.of(sentences.get(i), hits.get(i)),
                question == null ? null : QuestionForm.of(question.getForm())));
      }
    }
    return examples;
  }

  @Override
  public ModelWriter train(List<List<Example>> threads, Tuning tuning) {
    double cost = bestCost(threads, tuning);
    return fit(threads, cost)
        .addTo(new ModelWriter(DetectorModel.METHOD, new Settings(cost, tuning.seed())));
  }

  /** Chooses C for the examples of each thread. */
  public static double bestCost(List<List<Example>> threads, Tuning tuning) {
    if (threads.stream().flatMap(List::stream).allMatch(example -> example.form() == null)) {
      throw new InputException("The labelled threads hold no question to learn from.");
    }
    return tuning.bestCost(
        COSTS,
        threads,
        (tried, training, heldOut) -> fitAsking(training, tried).loss(asking(heldOut)));
  }

  public static DetectorModel fit(List<List<Example>> threads, double cost) {
    return new DetectorModel(
        fitAsking(threads, cost).pruned(),
        fitForm(threads, QuestionForm.INTERROGATIVE, EnumSet.allOf(QuestionForm.class)),
        fitForm(
            threads,
            QuestionForm.IMPERATIVE,
            EnumSet.of(QuestionForm.IMPERATIVE, QuestionForm.DECLARATIVE)));
  }

  public static LinearModel fitAsking(List<List<Example>> threads, double cost) {
    return LinearProblem.of(asking(threads)).fitLogistic(cost);
  }

  private static List<Instance<Boolean>> asking(List<List<Example>> threads) {
    return threads.stream()
        .flatMap(List::stream)
        .map(example -> new Instance<>(example.form() != null, example.features()))
        .toList();
  }

  private static LinearModel fitForm(
      List<List<Example>> threads, QuestionForm form, Set<QuestionForm> among) {
    LinearProblem problem = new LinearProblem();
    threads.stream()
        .flatMap(List::stream)
        .filter(example -> among.contains(example.form()))
        .forEach(
            example -> problem.write(new Instance<>(example.form() == form, example.features())));
    return problem.fit(new Parameter(SolverType.L2R_LR, 1, 0.001), 5);
  }
}
