package org.threadqa.annotator.answers.ranker;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.cleartk.ml.Instance;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.learning.LinearProblem;
import org.threadqa.annotator.learning.Trainer;
import org.threadqa.annotator.learning.Tuning;
import org.threadqa.annotator.model.ModelWriter;
import org.threadqa.annotator.view.ThreadView;

/** Trains the ranker's screen, and its judges on what screens say of threads they have not seen. */
public final class RankerTrainer implements Trainer<List<Example>> {

  private static final double JUDGE_COST = 0.3;

  @ConfigurationParameter(name = Ranker.PARAM_ENCODER, defaultValue = Encoders.BUNDLED)
  private String encoderName;

  /** Kept from one training to the next, so that cross-validation encodes each sentence once. */
  private @Nullable Cosines cosines;

  private record Screened(Example example, List<Shortlist> shortlists) {}

  @Override
  public List<Example> read(ThreadView labelled) {
    List<Example> examples = new ArrayList<>();
    Inquiries.forEach(
        labelled.asking(),
        (questions, candidates, inquiry) ->
            examples.add(Example.of(inquiry, questions, candidates)));
    return examples;
  }

  @Override
  public ModelWriter train(List<List<Example>> all, Tuning tuning) {
    List<List<Example>> threads = all.stream().filter(thread -> !thread.isEmpty()).toList();
    ScreenTraining first = ScreenTraining.of(threads, tuning);
    List<Screened> screened = new ArrayList<>();
    for (int thread = 0; thread < threads.size(); thread++) {
      for (Example example : threads.get(thread)) {
        screened.add(new Screened(example, first.unseen().get(thread).apply(example.inquiry())));
      }
    }
    Encoder encoder = Encoders.named(encoderName);
    if (cosines == null && encoder != null) {
      cosines = new Cosines(encoder);
    }
    var settings =
        new RankerModel.Settings(
            first.cost(), tuning.seed(), encoder == null ? Encoders.NONE : encoder.checksum());
    Map<Judge.Sight, Judge> judges = new EnumMap<>(Judge.Sight.class);
    settings.sights().forEach(sight -> judges.put(sight, fitJudge(screened, sight.of(cosines))));
    return new RankerModel(first.screen(), judges, settings).writer();
  }

  private static Judge fitJudge(List<Screened> screened, @Nullable Meanings meanings) {
    LinearProblem answers = new LinearProblem();
    LinearProblem open = new LinearProblem();
    for (Screened one : screened) {
      List<Contest> contests = Contest.of(one.example().inquiry(), one.shortlists(), meanings);
      for (int question = 0; question < contests.size(); question++) {
        Contest contest = contests.get(question);
        Example.Truth truth = one.example().truths().get(question);
        if (!truth.borderline()) {
          open.write(new Instance<>(truth.open(), contest.open()));
          for (int i = 0; i < contest.finalists().size(); i++) {
            answers.write(
                new Instance<>(
                    truth.answers().contains(contest.shortlist().finalists.get(i)),
                    contest.finalists().get(i)));
          }
        }
      }
    }
    return new Judge(answers.fitLogistic(JUDGE_COST), open.fitLogistic(JUDGE_COST));
  }
}
