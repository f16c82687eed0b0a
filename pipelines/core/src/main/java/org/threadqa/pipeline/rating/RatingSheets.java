package org.threadqa.pipeline.rating;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.summaries.Gist;
import org.threadqa.pipeline.output.Cells;
import org.threadqa.pipeline.summaries.References;
import org.threadqa.text.Words;

/** Mixes the summaries of several methods with the references and with controls, for raters. */
public final class RatingSheets {
  static final String ITEM = "item";
  private static final String REFERENCE = "reference";

  /** One post in so many gets a control of each kind. */
  private static final int CONTROL_EVERY = 5;

  private final Random random;
  private final List<String> methods = new ArrayList<>();
  private final Map<String, Line> lines = new LinkedHashMap<>();

  private record Line(
      String post,
      String text,
      String summary,
      List<String> methods,
      @Nullable Criterion spoiled) {}

  /** Takes each method's summaries of the posts, in the order of those. */
  public RatingSheets(References posts, Map<String, List<Gist>> summaries, long seed) {
    random = new Random(seed);
    methods.addAll(summaries.keySet());
    methods.add(REFERENCE);
    for (int i = 0; i < posts.ids().size(); i++) {
      for (var method : summaries.entrySet()) {
        add(posts, i, method.getValue().get(i).text(), null).methods().add(method.getKey());
      }
      String reference = posts.pairs().get(i).summary();
      add(posts, i, reference, null).methods().add(REFERENCE);
      if (i % CONTROL_EVERY == 0) {
        add(posts, i, posts.pairs().get((i + 1) % posts.ids().size()).summary(), Criterion.FOCUS);
        add(posts, i, scrambled(reference), Criterion.GRAMMAR);
      }
    }
  }

  /** At most so many of the posts, drawn at random. */
  public static References sample(References all, int count, long seed) {
    List<Integer> places = new ArrayList<>(IntStream.range(0, all.ids().size()).boxed().toList());
    Collections.shuffle(places, new Random(seed));
    return new References(
        places.stream().limit(count).map(all.ids()::get).toList(),
        places.stream().limit(count).map(all.pairs()::get).toList());
  }

  /** Writes the key, and for each rater a sheet of all items in an order of its own. */
  public void writeTo(Path folder, int raters) throws IOException {
    List<RatingKey.Item> items = new ArrayList<>();
    lines.forEach(
        (id, line) ->
            items.add(new RatingKey.Item(id, line.post(), line.methods(), line.spoiled())));
    new ObjectMapper()
        .writerWithDefaultPrettyPrinter()
        .writeValue(folder.resolve(RatingKey.FILE).toFile(), new RatingKey(methods, items));
    for (int rater = 1; rater <= raters; rater++) {
      var shuffled = new ArrayList<>(lines.entrySet());
      Collections.shuffle(shuffled, random);
      try (Writer out = Files.newBufferedWriter(folder.resolve("sheet-" + rater + ".csv"))) {
        CSVPrinter sheet = CSVFormat.RFC4180.print(out.append(Cells.BYTE_ORDER_MARK));
        sheet.printRecord(
            ITEM, "text", "summary", Criterion.FOCUS.label(), Criterion.GRAMMAR.label());
        for (var line : shuffled) {
          sheet.printRecord(
              line.getKey(),
              Cells.text(line.getValue().text()),
              Cells.text(line.getValue().summary()),
              "",
              "");
        }
      }
    }
  }

  /** Equal summaries of a post are one item. Its id tells nothing of its method or its place. */
  private Line add(References posts, int index, String summary, @Nullable Criterion spoiled) {
    String post = posts.ids().get(index);
    String text = String.join(" ", posts.pairs().get(index).post().sentences());
    String id = ITEM + "-" + DigestUtils.sha256Hex(post + "\n" + summary).substring(0, 12);
    return lines.computeIfAbsent(
        id, unused -> new Line(post, text, summary, new ArrayList<>(), spoiled));
  }

  private String scrambled(String summary) {
    List<String> words = Words.of(summary);
    Collections.shuffle(words, random);
    return words.equals(Words.of(summary)) ? summary : String.join(" ", words) + "?";
  }
}
