package org.threadqa.annotator.status;

import java.util.List;
import org.cleartk.ml.Feature;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.learning.LinearModel;
import org.threadqa.annotator.model.ModelWriter;
import org.threadqa.annotator.model.Models;
import org.threadqa.annotator.view.MessageView;
import org.threadqa.cas.MessageKind;

/**
 * The two decisions that give a message its kind.
 *
 * @param bulk whether it is bulk mail, by its text
 * @param asks whether other mail wants a reply, by its text and the questions found in it
 */
public record KindModel(LinearModel bulk, LinearModel asks) {
  static final String METHOD = "kinds";

  // Both suit mail that got no reply, of which more is bulk and less asks than in training.
  private static final double BULK_THRESHOLD = 0.35;
  private static final double ASKS_THRESHOLD = 0.55;

  /** The model in a folder or, for null, the shipped one. */
  public static KindModel load(@Nullable String folder) {
    return Models.load(
        METHOD,
        folder,
        KindModel.class,
        model ->
            new KindModel(
                LinearModel.read(model, "bulk.tsv"), LinearModel.read(model, "asks.tsv")));
  }

  ModelWriter writer(Object settings) {
    return new ModelWriter(METHOD, settings)
        .lines("bulk.tsv", bulk.lines())
        .lines("asks.tsv", asks.lines());
  }

  /** Whether a message is bulk mail, which can be told before its questions are found. */
  public boolean isBulk(MessageView message) {
    return bulk.probability(KindFeatures.of(message)) > BULK_THRESHOLD;
  }

  MessageKind kindOf(MessageView message) {
    List<Feature> features = KindFeatures.of(message);
    if (bulk.probability(features) > BULK_THRESHOLD) {
      return MessageKind.BULK;
    }
    features.addAll(KindFeatures.ofQuestions(message));
    return asks.probability(features) > ASKS_THRESHOLD ? MessageKind.ASKS : MessageKind.OTHER;
  }
}
