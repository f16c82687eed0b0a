package org.threadqa.neural.answers;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.threadqa.annotator.answers.ranker.Example;
import org.threadqa.annotator.answers.ranker.Inquiries;
import org.threadqa.annotator.answers.ranker.Screen;
import org.threadqa.annotator.answers.ranker.ScreenTraining;
import org.threadqa.annotator.learning.Fold;
import org.threadqa.annotator.learning.Trainer;
import org.threadqa.annotator.learning.Tuning;
import org.threadqa.annotator.model.ModelWriter;
import org.threadqa.annotator.view.ThreadView;
import org.threadqa.neural.encoder.FeatureColumns;
import org.threadqa.neural.encoder.FineTuning;
import org.threadqa.neural.encoder.Int8Network;
import org.threadqa.neural.encoder.Recipe;

/** Trains the screen, fine-tunes the encoder on what it lets through, and calibrates the result. */
public final class LinkerTrainer implements Trainer<List<LinkerTrainer.Labelled>> {
  private static final int EPOCHS = 2;

  /** One thread in so many is kept from the network, for the calibration. */
  private static final int HELD_OUT = 20;

  /** An inquiry with its labels and its wording. */
  public static final class Labelled {
    private final Example example;
    private final InquiryText text;

    private Labelled(Example example, InquiryText text) {
      this.example = example;
      this.text = text;
    }
  }

  private record Settings(double cost, Recipe recipe) {}

  private record Task(Reading reading, List<Example.Truth> truths) {}

  @Override
  public List<Labelled> read(ThreadView labelled) {
    List<Labelled> inquiries = new ArrayList<>();
    Inquiries.forEach(
        labelled.asking(),
        (questions, candidates, inquiry) ->
            inquiries.add(
                new Labelled(
                    Example.of(inquiry, questions, candidates),
                    InquiryText.of(questions, candidates))));
    return inquiries;
  }

  @Override
  public ModelWriter train(List<List<Labelled>> all, Tuning tuning) {
    List<List<Labelled>> threads = all.stream().filter(thread -> !thread.isEmpty()).toList();
    tuning.workspace().log().accept("Training the linear screen.");
    ScreenTraining first =
        ScreenTraining.of(
            threads.stream()
                .map(thread -> thread.stream().map(one -> one.example).toList())
                .toList(),
            tuning);
    List<List<Task>> tasks =
        IntStream.range(0, threads.size())
            .mapToObj(thread -> tasks(threads.get(thread), first.unseen().get(thread)))
            .toList();
    FeatureColumns columns =
        FeatureColumns.of(
            tasks.stream()
                .flatMap(List::stream)
                .flatMap(task -> task.reading.features().stream())
                .flatMap(List::stream));
    Fold<List<Task>> fold = Fold.holdOut(tasks, HELD_OUT, tuning.seed());
    Recipe recipe =
        new Recipe(
            columns.count(),
            Reading.SCORES,
            tuning.epochs().orElse(EPOCHS),
            10,
            1e-4,
            7e-4,
            0.1,
            0.05,
            tuning.seed());
    byte[] weights =
        FineTuning.train(recipe, lessons(fold.training(), columns), tuning.workspace());
    ModelWriter writer =
        new ModelWriter(LinkerModel.METHOD, new Settings(first.cost(), recipe))
            .file(Int8Network.FILE, weights);
    first.screen().addTo(writer);
    columns.addTo(writer);
    return Calibration.fit(lessons(fold.heldOut(), columns), Int8Network.of(weights)).addTo(writer);
  }

  private static List<Task> tasks(List<Labelled> thread, Screen screen) {
    List<Task> tasks = new ArrayList<>();
    for (Labelled one : thread) {
      for (Reading reading : Reading.of(one.example.inquiry(), one.text, screen)) {
        tasks.add(
            new Task(
                reading,
                one.example
                    .truths()
                    .subList(reading.first(), reading.first() + reading.contests().size())));
      }
    }
    return tasks;
  }

  private static List<LinkLesson> lessons(List<List<Task>> threads, FeatureColumns columns) {
    return threads.stream()
        .flatMap(List::stream)
        .map(task -> new LinkLesson(task.reading, task.reading.excerpt(columns), task.truths))
        .toList();
  }
}
