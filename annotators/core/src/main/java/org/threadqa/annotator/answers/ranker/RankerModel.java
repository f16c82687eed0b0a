package org.threadqa.annotator.answers.ranker;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.learning.LinearModel;
import org.threadqa.annotator.model.ModelFolder;
import org.threadqa.annotator.model.ModelWriter;

/**
 * A screen and its judges: one that needs no encoder and, if it was trained with an encoder, one
 * for that encoder and one for any other.
 */
record RankerModel(Screen screen, Map<Judge.Sight, Judge> judges, RankerModel.Settings settings) {
  static final String METHOD = "linker/ranker";

  /**
   * How the model was trained.
   *
   * @param encoder the encoder's checksum, or "none"
   */
  record Settings(double cost, long seed, String encoder) {
    List<Judge.Sight> sights() {
      return encoder.equals(Encoders.NONE)
          ? List.of(Judge.Sight.NOTHING)
          : List.of(Judge.Sight.values());
    }
  }

  static RankerModel read(ModelFolder folder) {
    Settings settings = folder.settings(Settings.class);
    Map<Judge.Sight, Judge> judges = new EnumMap<>(Judge.Sight.class);
    for (Judge.Sight sight : settings.sights()) {
      judges.put(
          sight,
          new Judge(
              LinearModel.read(folder, file(sight, "answers")),
              LinearModel.read(folder, file(sight, "open"))));
    }
    return new RankerModel(Screen.read(folder), judges, settings);
  }

  ModelWriter writer() {
    ModelWriter writer = screen.addTo(new ModelWriter(METHOD, settings));
    judges.forEach(
        (sight, judge) ->
            writer
                .lines(file(sight, "answers"), judge.answers().lines())
                .lines(file(sight, "open"), judge.open().lines()));
    return writer;
  }

  /** The most that this model can make of an encoder. */
  Judge.Sight sightOf(@Nullable Encoder encoder) {
    if (encoder == null || settings.encoder.equals(Encoders.NONE)) {
      return Judge.Sight.NOTHING;
    }
    return encoder.checksum().equals(settings.encoder) ? Judge.Sight.VECTORS : Judge.Sight.COSINES;
  }

  private static String file(Judge.Sight sight, String decision) {
    return "judge-%s-%s.tsv".formatted(sight.name().toLowerCase(Locale.ROOT), decision);
  }
}
