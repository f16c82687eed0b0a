package org.threadqa.pipeline.study;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.uima.jcas.JCas;
import org.threadqa.annotator.summaries.Post;
import org.threadqa.annotator.tags.TaggedWord;
import org.threadqa.annotator.tags.Tagger;
import org.threadqa.cas.ZoneKind;
import org.threadqa.corpus.Archive;
import org.threadqa.corpus.MailThread;
import org.threadqa.corpus.ThreadCas;
import org.threadqa.pipeline.Engine;
import org.threadqa.pipeline.Pipeline;
import org.threadqa.text.Words;
import org.threadqa.type.Zone;

/**
 * Turns the first post of each thread into a pair of body and title, by Ishigaki et al.'s filter.
 */
public final class PairFilter {
  private final Tagger tagger = new Tagger();
  private final Map<Rule, Integer> removed = new EnumMap<>(Rule.class);
  private final Set<String> bodies = new HashSet<>();
  private final List<Pair> kept = new ArrayList<>();

  /** A line of the files that {@code train summarizer} reads. */
  public record Pair(String id, String title, String body) {}

  /** In the order of their cost. A post counts under the first that it breaks. */
  private enum Rule {
    ONE_SENTENCE("the title is not one sentence"),
    TITLE_LENGTH("the title has under 4 or over 16 words"),
    BODY_LENGTH("the body has under 3 or over 5 sentences"),
    SHARED_NOUN("no noun of the title is in the body"),
    REPEATED("an earlier pair has the same body");

    private final String fault;

    Rule(String fault) {
      this.fault = fault;
    }
  }

  /** Filters the threads of an archive. A body is the first message's own prose, without code. */
  public static PairFilter of(Archive archive) {
    PairFilter filter = new PairFilter();
    try (Engine engine = Pipeline.of("zones").createEngine()) {
      JCas cas = engine.newCas();
      for (int i = 0; i < archive.threadCount(); i++) {
        MailThread thread = archive.load(i);
        cas.reset();
        ThreadCas.fill(
            cas, new MailThread(thread.id(), thread.subject(), thread.messages().subList(0, 1)));
        engine.process(cas);
        String body =
            cas.select(Zone.class)
                .filter(zone -> ZoneKind.of(zone) == ZoneKind.BODY)
                .map(Zone::getCoveredText)
                .collect(Collectors.joining("\n\n"));
        filter.offer(new Pair(thread.id(), thread.subject(), body));
      }
    }
    return filter;
  }

  void offer(Pair pair) {
    Stream.of(Rule.values())
        .filter(rule -> !passes(rule, pair))
        .findFirst()
        .ifPresentOrElse(rule -> removed.merge(rule, 1, Integer::sum), () -> kept.add(pair));
  }

  /** The parts train, dev and test, drawn at random in the ratio 18:1:1. */
  public Map<String, List<Pair>> split(long seed) {
    List<Pair> shuffled = new ArrayList<>(kept);
    Collections.shuffle(shuffled, new Random(seed));
    int twentieth = Math.round(kept.size() / 20f);
    Map<String, List<Pair>> parts = new LinkedHashMap<>();
    parts.put("train", shuffled.subList(2 * twentieth, shuffled.size()));
    parts.put("dev", shuffled.subList(0, twentieth));
    parts.put("test", shuffled.subList(twentieth, 2 * twentieth));
    return parts;
  }

  public Table table() {
    int posts = kept.size() + removed.values().stream().mapToInt(Integer::intValue).sum();
    Table table =
        Table.of(
                "Pair filter",
                "A post counts under the first rule that it breaks.",
                "Posts",
                "Count")
            .add("read", posts);
    Stream.of(Rule.values())
        .forEach(rule -> table.add("removed: " + rule.fault, removed.getOrDefault(rule, 0)));
    return table.add("kept", kept.size());
  }

  private boolean passes(Rule rule, Pair pair) {
    return switch (rule) {
      case ONE_SENTENCE -> Post.of(pair.title()).sentences().size() == 1;
      case TITLE_LENGTH -> isWithin(Words.of(pair.title()).size(), 4, 16);
      case BODY_LENGTH -> isWithin(Post.of(pair.body()).sentences().size(), 3, 5);
      case SHARED_NOUN -> sharesNoun(pair);
      case REPEATED -> bodies.add(String.join(" ", Words.of(pair.body())));
    };
  }

  private boolean sharesNoun(Pair pair) {
    List<String> body = Words.of(pair.body());
    return tagger.tag(pair.title()).stream()
        .filter(TaggedWord::isNoun)
        .map(noun -> Words.of(noun.word()))
        .anyMatch(noun -> !noun.isEmpty() && Collections.indexOfSubList(body, noun) >= 0);
  }

  private static boolean isWithin(int count, int fewest, int most) {
    return count >= fewest && count <= most;
  }
}
