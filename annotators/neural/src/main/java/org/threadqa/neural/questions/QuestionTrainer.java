package org.threadqa.neural.questions;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.cleartk.ml.Instance;
import org.threadqa.annotator.learning.Fold;
import org.threadqa.annotator.learning.LinearModel;
import org.threadqa.annotator.learning.LinearProblem;
import org.threadqa.annotator.learning.Trainer;
import org.threadqa.annotator.learning.Tuning;
import org.threadqa.annotator.model.ModelWriter;
import org.threadqa.annotator.questions.DetectorModel;
import org.threadqa.annotator.questions.DetectorTrainer;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.annotator.view.ThreadView;
import org.threadqa.cas.QuestionForm;
import org.threadqa.neural.encoder.FeatureColumns;
import org.threadqa.neural.encoder.FineTuning;
import org.threadqa.neural.encoder.Int8Network;
import org.threadqa.neural.encoder.Recipe;
import org.threadqa.neural.encoder.Tensor;
import org.threadqa.neural.questions.QuestionLesson.Label;
import org.threadqa.type.Question;

/** Trains the screen, fine-tunes the encoder on what it is unsure of, and calibrates the result. */
public final class QuestionTrainer implements Trainer<QuestionTrainer.Labelled> {
  private static final int EPOCHS = 2;
  private static final int FOLDS = 4;

  /** One thread in so many is kept from the network, for the calibration. */
  private static final int HELD_OUT = 20;

  /** With fewer held-out sentences than this, the network's own probabilities are the better. */
  private static final int FEWEST_SENTENCES = 200;

  /** The prose of a thread, with its labels. */
  public static final class Labelled {
    private final List<Prose> prose = new ArrayList<>();
    private final List<Label> labels = new ArrayList<>();
    private final List<DetectorTrainer.Example> examples = new ArrayList<>();

    private Labelled() {}
  }

  private record Settings(double cost, Recipe recipe) {}

  private record Task(Window window, List<Label> labels) {}

  @Override
  public Labelled read(ThreadView labelled) {
    Labelled thread = new Labelled();
    for (SentenceView sentence : labelled.prose()) {
      Prose prose = Prose.of(sentence);
      Question question = sentence.question().orElse(null);
      thread.prose.add(prose);
      if (question != null && question.getBorderline()) {
        thread.labels.add(Label.BORDERLINE);
      } else {
        thread.labels.add(question == null ? Label.NONE : Label.QUESTION);
        thread.examples.add(
            new DetectorTrainer.Example(
                prose.features(), question == null ? null : QuestionForm.of(question.getForm())));
      }
    }
    return thread;
  }

  @Override
  public ModelWriter train(List<Labelled> threads, Tuning tuning) {
    tuning.workspace().log().accept("Training the linear screen.");
    List<List<DetectorTrainer.Example>> examples =
        threads.stream().map(thread -> thread.examples).toList();
    double cost = DetectorTrainer.bestCost(examples, tuning);
    DetectorModel screen = DetectorTrainer.fit(examples, cost);
    List<LinearModel> unseen =
        Fold.unseen(
            examples,
            FOLDS,
            tuning.seed(),
            screen.asks(),
            training -> DetectorTrainer.fitAsking(training, cost));
    List<List<Task>> tasks =
        IntStream.range(0, threads.size())
            .mapToObj(thread -> tasks(threads.get(thread), unseen.get(thread)))
            .toList();
    FeatureColumns columns =
        FeatureColumns.of(
            tasks.stream()
                .flatMap(List::stream)
                .flatMap(task -> task.window.doubts.stream())
                .flatMap(doubt -> doubt.features().stream()));
    Fold<List<Task>> fold = Fold.holdOut(tasks, HELD_OUT, tuning.seed());
    Recipe recipe =
        new Recipe(
            columns.count(),
            QuestionLesson.SCORES,
            tuning.epochs().orElse(EPOCHS),
            16,
            1e-4,
            7e-4,
            0.05,
            0.02,
            tuning.seed());
    byte[] weights =
        FineTuning.train(recipe, lessons(fold.training(), columns), tuning.workspace());
    ModelWriter writer =
        new ModelWriter(QuestionModel.METHOD, new Settings(cost, recipe))
            .file(Int8Network.FILE, weights);
    screen.addTo(writer);
    columns.addTo(writer);
    return writer.lines(
        QuestionModel.CALIBRATION,
        calibrate(lessons(fold.heldOut(), columns), Int8Network.of(weights)).lines());
  }

  private static List<Task> tasks(Labelled thread, LinearModel screen) {
    return Window.of(thread.prose, Window.margins(thread.prose, screen), screen).stream()
        .map(window -> new Task(window, thread.labels))
        .toList();
  }

  private static List<QuestionLesson> lessons(List<List<Task>> threads, FeatureColumns columns) {
    return threads.stream()
        .flatMap(List::stream)
        .map(task -> new QuestionLesson(task.window, task.window.excerpt(columns), task.labels))
        .toList();
  }

  private static LinearModel calibrate(List<QuestionLesson> heldOut, Int8Network network) {
    List<Instance<Boolean>> instances = new ArrayList<>();
    for (QuestionLesson lesson : heldOut) {
      Tensor scores = network.scores(lesson.excerpt());
      for (int row = 0; row < scores.rows(); row++) {
        if (lesson.label(row) != Label.BORDERLINE) {
          instances.add(
              new Instance<>(
                  lesson.label(row) == Label.QUESTION,
                  QuestionModel.evidence(lesson.window(), scores, row)));
        }
      }
    }
    return instances.size() < FEWEST_SENTENCES
        ? LinearModel.identity(QuestionModel.LOGIT)
        : LinearProblem.of(instances).fitLogistic(1);
  }
}
