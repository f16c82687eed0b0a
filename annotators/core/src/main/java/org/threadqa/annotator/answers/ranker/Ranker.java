package org.threadqa.annotator.answers.ranker;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.resource.ResourceInitializationException;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.Component;
import org.threadqa.annotator.answers.RankingLinker;
import org.threadqa.annotator.learning.TrainedBy;
import org.threadqa.annotator.model.Models;
import org.threadqa.annotator.view.SentenceView;

/**
 * Weighs the sentences of all later messages against each other and against "no answer". Its scores
 * are chances. After the best answer it lists those of other people.
 */
@Component(RankerModel.METHOD)
@TrainedBy(RankerTrainer.class)
public class Ranker extends RankingLinker {

  /** The sentence encoder: "minilm", "none", or a folder with model.onnx and tokenizer.json. */
  public static final String PARAM_ENCODER = "encoder";

  @ConfigurationParameter(name = PARAM_ENCODER, defaultValue = Encoders.BUNDLED)
  private String encoderName;

  private Screen screen;
  private Judge judge;
  private @Nullable Meanings meanings;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    RankerModel model =
        Models.load(RankerModel.METHOD, folder, RankerModel.class, RankerModel::read);
    Encoder encoder = Encoders.named(encoderName);
    Judge.Sight sight = model.sightOf(encoder);
    screen = model.screen();
    judge = requireNonNull(model.judges().get(sight));
    meanings = sight.of(encoder == null ? null : new Cosines(encoder));
  }

  @Override
  protected Map<SentenceView, Ranking> rank(List<SentenceView> questions) {
    if (meanings != null) {
      meanings.cosines().forget();
    }
    Map<SentenceView, Ranking> found = new HashMap<>();
    Inquiries.forEach(
        questions,
        (asked, candidates, inquiry) -> {
          List<Contest> contests = Contest.of(inquiry, screen.apply(inquiry), meanings);
          for (int i = 0; i < asked.size(); i++) {
            found.put(
                asked.get(i), ranking(asked.get(i), asked, candidates, inquiry, contests.get(i)));
          }
        });
    return found;
  }

  private Ranking ranking(
      SentenceView question,
      List<SentenceView> asked,
      List<SentenceView> candidates,
      Inquiry inquiry,
      Contest contest) {
    return new Ranking(
        IntStream.range(0, contest.finalists().size())
            .mapToObj(
                finalist ->
                    new Scored(
                        candidates.get(contest.shortlist().finalists.get(finalist)),
                        judge.answers().probability(contest.finalists().get(finalist)),
                        () -> Evidence.of(screen, judge, inquiry, contest, finalist)))
            .filter(scored -> !Claims.belongsToAnother(scored.answer(), question, asked))
            .toList(),
        judge.open().probability(contest.open()));
  }
}
