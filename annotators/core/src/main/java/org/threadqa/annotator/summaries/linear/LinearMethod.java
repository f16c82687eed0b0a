package org.threadqa.annotator.summaries.linear;

import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.SolverType;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.cleartk.ml.Instance;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.learning.LinearModel;
import org.threadqa.annotator.learning.LinearProblem;
import org.threadqa.annotator.model.ModelWriter;
import org.threadqa.annotator.model.Models;
import org.threadqa.annotator.summaries.Extractive;
import org.threadqa.annotator.summaries.Gist;
import org.threadqa.annotator.summaries.Post;
import org.threadqa.annotator.summaries.Rouge;
import org.threadqa.annotator.summaries.Summarizer;
import org.threadqa.annotator.summaries.SummaryPair;
import org.threadqa.cas.InputException;
import org.threadqa.cas.Labelled;
import org.threadqa.text.Words;

/** What each of the two methods learns from, and how it chooses. */
public enum LinearMethod implements Labelled {
  /** Classifies the questions. */
  SVM("svm") {
    @Override
    void addRows(SummaryPair pair, LinearProblem problem) {
      Post post = pair.post();
      post.questions().stream()
          .filter(place -> Words.of(post.sentences().get(place)).size() >= FEWEST_WORDS)
          .max(Comparator.comparingDouble(place -> rouge(pair, place)))
          .ifPresent(
              best ->
                  post.questions()
                      .forEach(
                          place ->
                              problem.write(
                                  new Instance<>(
                                      place.equals(best), SentenceFeatures.of(post, place)))));
    }

    @Override
    Parameter solver(double cost) {
      return new Parameter(SolverType.L2R_L2LOSS_SVC, cost, TOLERANCE);
    }

    @Override
    Gist choose(Post post, LinearModel model) {
      for (int place : post.questions()) {
        double chance = model.probability(SentenceFeatures.of(post, place));
        if (chance > 0.5) {
          return new Gist(post.sentences().get(place), chance);
        }
      }
      return new Gist(Extractive.LEAD_Q.summarize(post).text(), 0);
    }
  },

  /** Estimates the ROUGE-2 F of every sentence. */
  SVR("svr") {
    @Override
    void addRows(SummaryPair pair, LinearProblem problem) {
      for (int place = 0; place < pair.post().sentences().size(); place++) {
        problem.add(SentenceFeatures.of(pair.post(), place), rouge(pair, place));
      }
    }

    @Override
    Parameter solver(double cost) {
      // LIBLINEAR's own margin of 0.1 would hide most differences between such small targets.
      return new Parameter(SolverType.L2R_L2LOSS_SVR, cost, TOLERANCE, 0.0);
    }

    @Override
    Gist choose(Post post, LinearModel model) {
      return IntStream.range(0, post.sentences().size())
          .mapToObj(
              place ->
                  new Gist(
                      post.sentences().get(place), model.margin(SentenceFeatures.of(post, place))))
          .max(Comparator.comparingDouble(Gist::score))
          .map(best -> new Gist(best.text(), Math.max(0, Math.min(1, best.score()))))
          .orElse(new Gist("", 0));
    }
  };

  static final String FILE = "weights.tsv";

  private static final List<Double> COSTS = List.of(0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0);
  private static final double TOLERANCE = 0.001;
  private static final int FEWEST_WORDS = 4;

  /** A word is a feature when this many training sentences hold it. */
  private static final int FEWEST_SENTENCES = 5;

  private final String label;

  LinearMethod(String label) {
    this.label = label;
  }

  abstract void addRows(SummaryPair pair, LinearProblem problem);

  abstract Parameter solver(double cost);

  abstract Gist choose(Post post, LinearModel model);

  @Override
  public String label() {
    return label;
  }

  /**
   * Trains with each value of C, and keeps the model with the best ROUGE-2 F on {@code dev}.
   *
   * @param costs if empty, seven values from 0.001 to 1
   */
  public ModelWriter train(List<SummaryPair> pairs, List<SummaryPair> dev, List<Double> costs) {
    record Trial(double cost, LinearModel model, double score) {}

    LinearProblem problem = new LinearProblem();
    pairs.forEach(pair -> addRows(pair, problem));
    Trial best =
        (costs.isEmpty() ? COSTS : costs)
            .stream()
                .map(
                    cost -> {
                      LinearModel model = problem.fit(solver(cost), FEWEST_SENTENCES);
                      return new Trial(cost, model, score(model, dev));
                    })
                .max(Comparator.comparingDouble(Trial::score))
                .orElseThrow();
    return new ModelWriter(
            method(), new TreeMap<>(Map.of("cost", best.cost(), "pairs", pairs.size())))
        .score("devRouge2F", best.score())
        .lines(FILE, best.model().lines());
  }

  /** The values of C that a user's settings name, as in cost=0.1,1. There is no other setting. */
  public static List<Double> costs(Map<String, String> settings) {
    if (!Set.of("cost").containsAll(settings.keySet())) {
      throw new InputException("The only setting of svm and svr is cost.");
    }
    List<Double> costs =
        Stream.ofNullable(settings.get("cost"))
            .flatMap(list -> Stream.of(list.split(",", -1)))
            .map(NumberUtils::toDouble)
            .toList();
    if (costs.stream().anyMatch(cost -> !(cost > 0) || cost.isInfinite())) {
      throw new InputException("cost takes numbers above 0.");
    }
    return costs;
  }

  /** The summariser with the model in a folder, or with the shipped one. */
  public Summarizer load(@Nullable String folder) {
    LinearModel model =
        Models.load(method(), folder, LinearModel.class, files -> LinearModel.read(files, FILE));
    return posts -> posts.stream().map(post -> choose(post, model)).toList();
  }

  private String method() {
    return "summarizer/" + label;
  }

  private double score(LinearModel model, List<SummaryPair> dev) {
    return dev.stream()
        .mapToDouble(pair -> Rouge.TWO.score(choose(pair.post(), model).text(), pair.summary()).f())
        .average()
        .orElse(0);
  }

  private static double rouge(SummaryPair pair, int place) {
    return Rouge.TWO.score(pair.post().sentences().get(place), pair.summary()).f();
  }
}
