package org.threadqa.neural.answers;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.uima.UimaContext;
import org.apache.uima.resource.ResourceInitializationException;
import org.threadqa.annotator.Component;
import org.threadqa.annotator.answers.RankingLinker;
import org.threadqa.annotator.answers.Reasons;
import org.threadqa.annotator.answers.ranker.Contest;
import org.threadqa.annotator.answers.ranker.Evidence;
import org.threadqa.annotator.answers.ranker.Inquiries;
import org.threadqa.annotator.learning.TrainedBy;
import org.threadqa.annotator.model.Models;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.neural.encoder.Tensor;

/**
 * Lets a fine-tuned MiniLM read a message's questions together with the sentences that the ranker's
 * linear first pass finds likely. Its scores are probabilities. After the best answer it lists
 * those of other people. No model comes with it: train one.
 */
@Component(LinkerModel.METHOD)
@TrainedBy(LinkerTrainer.class)
public class NeuralLinker extends RankingLinker {
  private static final String READ_AS_ANSWER = "reads as the answer to the encoder";

  private LinkerModel model;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    model = Models.load(LinkerModel.METHOD, folder, LinkerModel.class, LinkerModel::read);
  }

  @Override
  protected Map<SentenceView, Ranking> rank(List<SentenceView> questions) {
    Map<SentenceView, Ranking> found = new HashMap<>();
    Inquiries.forEach(
        questions,
        (asked, candidates, inquiry) -> {
          for (Reading reading :
              Reading.of(inquiry, InquiryText.of(asked, candidates), model.screen())) {
            Tensor scores = model.network().scores(reading.excerpt(model.columns()));
            for (int question = 0; question < reading.contests().size(); question++) {
              found.put(
                  asked.get(reading.first() + question),
                  ranking(reading, scores, question, candidates));
            }
          }
        });
    return found;
  }

  private Ranking ranking(
      Reading reading, Tensor scores, int question, List<SentenceView> candidates) {
    double[] probabilities = model.calibration().probabilities(reading, scores, question);
    List<Integer> finalists = reading.contests().get(question).shortlist().finalists();
    return new Ranking(
        IntStream.range(0, finalists.size())
            .mapToObj(
                finalist ->
                    new Scored(
                        candidates.get(finalists.get(finalist)),
                        probabilities[1 + finalist],
                        () -> reasons(reading, scores, question, finalist)))
            .toList(),
        probabilities[0]);
  }

  /**
   * A finalist's logit is a sum of the screen's groups of features and the encoder's correction.
   * The reasons are the terms in which it most exceeds the mean finalist.
   */
  private List<String> reasons(Reading reading, Tensor scores, int question, int chosen) {
    Contest contest = reading.contests().get(question);
    int count = contest.finalists().size();
    Reasons reasons = new Reasons();
    for (int finalist = 0; finalist < count; finalist++) {
      double factor = finalist == chosen ? 1 : -1.0 / (count - 1);
      Evidence.add(reasons, model.screen().answers(), reading.screened(contest, finalist), factor);
      reasons.add(
          READ_AS_ANSWER,
          factor * scores.get(reading.openRow(question) + 1 + finalist, Reading.ALONE));
    }
    return reasons.strongest();
  }
}
