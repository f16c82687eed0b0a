package org.threadqa.annotator.answers.ranker;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.threadqa.annotator.learning.LinearModel;
import org.threadqa.annotator.model.ModelFolder;
import org.threadqa.annotator.model.ModelWriter;

/**
 * The first pass, which scores each sentence alone.
 *
 * @param answers whether a sentence answers a question
 * @param open whether a question like this one stays open
 */
public record Screen(LinearModel answers, LinearModel open) {
  private static final String ANSWERS = "screen-answers.tsv";
  private static final String OPEN = "screen-open.tsv";

  public static Screen read(ModelFolder folder) {
    return new Screen(LinearModel.read(folder, ANSWERS), LinearModel.read(folder, OPEN));
  }

  public ModelWriter addTo(ModelWriter writer) {
    return writer.lines(ANSWERS, answers.lines()).lines(OPEN, open.lines());
  }

  /** One shortlist for each question. */
  public List<Shortlist> apply(Inquiry inquiry) {
    double[] general =
        inquiry.options().stream()
            .mapToDouble(option -> answers.margin(option.features()))
            .toArray();
    List<Shortlist> shortlists = new ArrayList<>();
    for (Choice choice : inquiry.choices()) {
      double[] margins = new double[general.length];
      Arrays.setAll(margins, option -> general[option] + answers.gain(choice.fits().get(option)));
      shortlists.add(new Shortlist(margins, open.margin(choice.open())));
    }
    return shortlists;
  }
}
