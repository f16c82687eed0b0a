package org.threadqa.pipeline.study;

import java.util.List;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.threadqa.annotator.summaries.Rouge;
import org.threadqa.annotator.summaries.SummaryPair;
import org.threadqa.cas.QuestionForm;
import org.threadqa.corpus.labelled.LabelledQuestion;
import org.threadqa.corpus.labelled.LabelledThread;
import org.threadqa.text.Words;

/** What a corpus holds. */
public final class Statistics {
  private static final int MOST_SENTENCES = 6;

  private Statistics() {}

  public static Table ofThreads(List<LabelledThread> threads, List<Layout> layouts) {
    List<LabelledQuestion> all =
        threads.stream().flatMap(thread -> thread.labels().questions().stream()).toList();
    List<LabelledQuestion> clear = all.stream().filter(question -> !question.borderline()).toList();
    Table table =
        Table.of("Labelled threads", "", "Of", "Count")
            .add("threads", threads.size())
            .add("messages", threads.stream().mapToInt(thread -> thread.messageIds().size()).sum())
            .add("sentences of own prose", layouts.stream().mapToInt(Layout::sentences).sum())
            .add("questions", clear.size());
    for (QuestionForm form : QuestionForm.values()) {
      table.add(
          form.label() + " questions",
          clear.stream().filter(question -> FormScores.formOf(question) == form).count());
    }
    return table
        .add(
            "answered questions",
            clear.stream().filter(question -> !question.answers().isEmpty()).count())
        .add("links", clear.stream().mapToInt(question -> question.answers().size()).sum())
        .add("borderline questions, which scores ignore", all.size() - clear.size());
  }

  /** Pairs of a text and its summary, by the length of the text. */
  public static Table ofPairs(List<SummaryPair> pairs) {
    Table table =
        Table.of(
            "Summary pairs",
            "Means over the pairs. The last column is the share of a summary's words that its text holds.",
            "Sentences",
            "Pairs",
            "Words of text",
            "Questions in text",
            "Words of summary",
            "Copied");
    pairs.stream()
        .collect(
            Collectors.groupingBy(
                pair -> Math.min(MOST_SENTENCES, pair.post().sentences().size()),
                TreeMap::new,
                Collectors.toList()))
        .forEach(
            (length, group) ->
                table.add(length + (length == MOST_SENTENCES ? " or more" : ""), cells(group)));
    return table.add("all", cells(pairs));
  }

  private static List<Object> cells(List<SummaryPair> pairs) {
    return List.of(
        pairs.size(),
        mean(pairs, pair -> Words.of(text(pair)).size()),
        mean(pairs, pair -> pair.post().questions().size()),
        mean(pairs, pair -> Words.of(pair.summary()).size()),
        mean(pairs, pair -> Rouge.ONE.score(text(pair), pair.summary()).recall()));
  }

  private static String text(SummaryPair pair) {
    return String.join(" ", pair.post().sentences());
  }

  private static double mean(List<SummaryPair> pairs, ToDoubleFunction<SummaryPair> measure) {
    return pairs.stream().mapToDouble(measure).average().orElse(0);
  }
}
