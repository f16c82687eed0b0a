package org.threadqa.annotator.zones;

import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.zones.Repeat.Source;
import org.threadqa.cas.ZoneKind;
import org.threadqa.quoting.QuotePrefix;

/**
 * The text of a thread so far, as hashes of runs of words. Runs cross line ends, so a quote is
 * found however it was wrapped or marked.
 */
final class EarlierText {
  private static final int RUN = 4;
  private static final int FULL_LINE = 50;
  private static final long PRIME = 0x9E3779B97F4A7C15L;

  private final Long2ObjectOpenHashMap<Source> sources = new Long2ObjectOpenHashMap<>();

  /** The pairs of words that open or close a sentence. */
  private final LongOpenHashSet edges = new LongOpenHashSet();

  private enum Edge {
    OPENS(1),
    STATES(2),
    ASKS(3);

    private final int salt;

    Edge(int salt) {
      this.salt = salt;
    }

    static Edge closedBy(char mark) {
      return mark == '?' ? ASKS : STATES;
    }

    long of(long previous, long word) {
      return (previous * PRIME + word) * PRIME + salt;
    }
  }

  /** The words of a message as hashes, with the place at which each line's words start. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Hashed(List<Line> lines, long[] words, int[] starts, LongArrayList edges) {
    static Hashed of(List<Line> lines) {
      LongArrayList words = new LongArrayList();
      LongArrayList edges = new LongArrayList();
      int[] starts = new int[lines.size() + 1];
      int sentence = 0;
      for (int i = 0; i < lines.size(); i++) {
        String text = lines.get(i).text;
        boolean wrapped =
            i + 1 < lines.size()
                && lines.get(i + 1).blanksBefore == 0
                && (text.length() > FULL_LINE || Character.isLowerCase(lines.get(i + 1).first()));
        long hash = 0;
        for (int at = QuotePrefix.length(text); at <= text.length(); at++) {
          char c = at < text.length() ? text.charAt(at) : wrapped ? ' ' : '.';
          if (Character.isLetterOrDigit(c)) {
            hash = (hash + (c | 0x20)) * PRIME;
            continue;
          }
          if (hash != 0) {
            words.add(hash ^ (hash >>> 29));
            hash = 0;
          }
          if (c == '.' || c == '?' || c == '!') {
            int end = words.size();
            if (end - sentence >= 2) {
              edges.add(Edge.OPENS.of(words.getLong(sentence), words.getLong(sentence + 1)));
              edges.add(Edge.closedBy(c).of(words.getLong(end - 2), words.getLong(end - 1)));
            }
            sentence = end;
          }
        }
        starts[i + 1] = words.size();
      }
      return new Hashed(lines, words.toLongArray(), starts, edges);
    }

    /** The edge that the words at this place and the next would form. */
    long edge(Edge edge, int word) {
      return word < 0 || word + 1 >= words.length ? 0 : edge.of(words[word], words[word + 1]);
    }

    long run(int from, int to) {
      long hash = 0;
      for (int i = from; i < to; i++) {
        hash = hash * PRIME + words[i];
      }
      return hash;
    }
  }

  /** Notes on each line what it repeats. */
  void compare(Hashed message) {
    if (sources.isEmpty()) {
      return;
    }
    @Nullable Source[] byWord = new Source[message.words().length];
    for (int i = 0; i + RUN <= byWord.length; i++) {
      Source source = sources.get(message.run(i, i + RUN));
      if (source != null) {
        Arrays.fill(byWord, i, i + RUN, source);
      }
    }
    for (int i = 0; i < message.lines().size(); i++) {
      int from = message.starts()[i];
      int to = message.starts()[i + 1];
      Source source = to - from < RUN ? sources.get(message.run(from, to)) : null;
      int repeated = source == null ? 0 : to - from;
      for (int word = from; word < to && repeated < to - from; word++) {
        if (byWord[word] != null) {
          repeated++;
          // The middle of a line decides, since its edges share runs with its neighbours.
          source = source == null || word <= (from + to - RUN) / 2 ? byWord[word] : source;
        }
      }
      Line line = message.lines().get(i);
      boolean known = repeated > 0 || to - from < RUN;
      boolean opens = known && edges.contains(message.edge(Edge.OPENS, from));
      boolean closes = known && edges.contains(message.edge(Edge.closedBy(line.last()), to - 2));
      line.repeat = new Repeat(to - from, repeated, source, opens, closes);
    }
  }

  /** Adds a zoned message. Text keeps the source in which it first stood. */
  void add(Hashed message, int place, boolean complete) {
    edges.addAll(message.edges());
    for (int i = 0; i < message.lines().size(); i++) {
      ZoneKind kind = Objects.requireNonNull(message.lines().get(i).kind);
      if (kind == ZoneKind.HEADER) {
        continue;
      }
      Source source = new Source(place, kind, complete);
      int from = message.starts()[i];
      int to = message.starts()[i + 1];
      if (from < to && to - from < RUN) {
        sources.putIfAbsent(message.run(from, to), source);
      }
      for (int word = from; word < to && word + RUN <= message.words().length; word++) {
        sources.putIfAbsent(message.run(word, word + RUN), source);
      }
    }
  }
}
