package org.threadqa.annotator.answers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.TypeNames;
import org.threadqa.annotator.learning.TrainedBy;
import org.threadqa.annotator.view.Correspondent;
import org.threadqa.annotator.view.SentenceView;

/** A linker that estimates probabilities, which its thresholds turn into links. */
@TypeCapability(inputs = {TypeNames.NAMED_ENTITY, TypeNames.ADDRESSEE})
public abstract class RankingLinker extends AnswerLinker {
  /** A model folder to use in place of the shipped model. */
  public static final String PARAM_MODEL = TrainedBy.MODEL;

  @ConfigurationParameter(name = PARAM_MODEL, mandatory = false)
  protected @Nullable String folder;

  /** The probability of being right that an answer must exceed. */
  public static final String PARAM_THRESHOLD = "threshold";

  @ConfigurationParameter(name = PARAM_THRESHOLD, defaultValue = "0.2")
  private float threshold;

  /** A question stays open when the probability that nobody answered it exceeds this. */
  public static final String PARAM_OPEN_THRESHOLD = "openThreshold";

  @ConfigurationParameter(name = PARAM_OPEN_THRESHOLD, defaultValue = "0.5")
  private float openThreshold;

  /** The probability that each further answer must exceed. */
  public static final String PARAM_FURTHER_THRESHOLD = "furtherThreshold";

  @ConfigurationParameter(name = PARAM_FURTHER_THRESHOLD, defaultValue = "0.5")
  private float furtherThreshold;

  /** A sentence that may answer. Its reasons are worked out only if it is linked. */
  public record Scored(SentenceView answer, double probability, Supplier<List<String>> reasons) {}

  /** What a linker makes of one question, given that it is one. */
  public record Ranking(List<Scored> candidates, double openProbability) {}

  /** A ranking for each of a thread's questions that has candidates. */
  protected abstract Map<SentenceView, Ranking> rank(List<SentenceView> questions);

  @Override
  protected List<Answers> link(List<SentenceView> questions) {
    Map<SentenceView, Ranking> rankings = rank(questions);
    return questions.stream()
        .map(
            question ->
                decide(question, rankings.getOrDefault(question, new Ranking(List.of(), 1))))
        .toList();
  }

  /** After the best answer come those of other people. */
  private Answers decide(SentenceView question, Ranking ranking) {
    List<Link> links = new ArrayList<>();
    List<Correspondent> heard = new ArrayList<>();
    // A link is right only if its question is one. A question without a score counts as sure.
    double detected = question.question().orElseThrow().getScore();
    for (Scored scored :
        ranking.candidates.stream()
            .sorted(Comparator.comparingDouble(Scored::probability).reversed())
            .toList()) {
      Correspondent sender = scored.answer.message().sender();
      if (ranking.openProbability <= openThreshold
          && scored.probability
              > (links.isEmpty() ? threshold : Math.max(threshold, furtherThreshold))
          && heard.stream().noneMatch(other -> other.equals(sender) || other.isSameAs(sender))) {
        heard.add(sender);
        links.add(
            new Link(
                scored.answer.annotation(),
                scored.probability * (detected > 0 ? detected : 1),
                scored.reasons.get()));
      }
    }
    return new Answers(question, links, ranking.openProbability);
  }
}
