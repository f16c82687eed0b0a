package org.threadqa.corpus.threading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.threadqa.corpus.history.Quoted;
import org.threadqa.corpus.threading.Likeness.Standing;

/**
 * Finds which message each quote is: one of the input, one that an earlier quote gave, or else a
 * new one. Messages are known by number, and the recovered ones follow those of the input.
 */
final class Recovery {
  private static final int NONE = SubjectMatcher.NONE;

  /** Bounds the work on a topic or an opening that thousands of messages share. */
  private static final int CANDIDATES = 60;

  private static final int ANCESTORS = 20;

  /** A message that the input holds only as a quote. */
  static final class Recovered {
    /** The message of the input that holds its fullest quote, and the place in that history. */
    int holder;

    int place;
    Envelope envelope;

    /** When it was sent at the latest: before whatever quotes it. */
    long time;

    /** The message whose history named it last, and what quoted it there. */
    private int lastHolder;

    private int lastQuoter;

    private Recovered(Envelope envelope, int holder, int place, long time) {
      this.envelope = envelope;
      this.holder = holder;
      this.place = place;
      this.time = time;
    }
  }

  /** One message quotes another. */
  record Link(int quoter, int quoted, Quoted.Relation relation) {}

  final List<Recovered> recovered = new ArrayList<>();
  final List<Link> links = new ArrayList<>();

  private final List<Envelope> messages;
  private final MessageIds ids;

  /**
   * The messages of the input and the recovered ones, by topic, by opening, and by writer and
   * minute.
   */
  private final Map<Long, List<Integer>> inInput = new HashMap<>();

  private final Map<Long, List<Integer>> inQuotes = new HashMap<>();

  /** Most quotes stand in many replies, word for word. */
  private final Map<Long, Integer> byContent = new HashMap<>();

  /**
   * The messages are distinct, and in order of time. An absent id that a quote explains is added.
   */
  Recovery(List<Envelope> messages, MessageIds ids) {
    this.messages = messages;
    this.ids = ids;
    for (Envelope message : messages) {
      for (Quotation quotation : message.history) {
        keys(quotation.envelope())
            .forEach(key -> inInput.computeIfAbsent(key, k -> new ArrayList<>(0)));
      }
    }
    for (int i = 0; i < messages.size(); i++) {
      for (long key : keys(messages.get(i))) {
        List<Integer> wanted = inInput.get(key);
        if (wanted != null) {
          wanted.add(i);
        }
      }
    }
    for (int i = 0; i < messages.size(); i++) {
      resolve(i);
    }
  }

  private static List<Long> keys(Envelope envelope) {
    List<Long> keys = new ArrayList<>(List.of(envelope.topic));
    if (envelope.text.length > 0) {
      keys.add((long) envelope.text.opening);
    }
    if (envelope.hasTimeOfDay()) {
      keys.add(Hashes.add(envelope.name.sum(), envelope.time / 60 % Likeness.ZONE_MINUTES));
    }
    return keys;
  }

  private void resolve(int holder) {
    Envelope message = messages.get(holder);
    int[] found = new int[message.history.size()];
    for (int place = 0; place < found.length; place++) {
      Quotation quotation = message.history.get(place);
      Envelope quoted = quotation.envelope();
      int quoter = quotation.quotedBy() < 0 ? holder : found[quotation.quotedBy()];
      boolean answered = place == 0 && quotation.relation() == Quoted.Relation.REPLY;
      int known = quoted.hasTimeOfDay() ? byContent.getOrDefault(quoted.content, NONE) : NONE;
      known = known == NONE ? likeliest(holder, quoter, quotation, answered) : known;
      found[place] = known == NONE ? recover(quoted, holder, place) : known;
      if (quoted.hasTimeOfDay()) {
        byContent.put(quoted.content, found[place]);
      }
      if (found[place] >= messages.size()) {
        note(recovered.get(found[place] - messages.size()), holder, place, quoter);
      }
      if (found[place] != quoter) {
        links.add(new Link(quoter, found[place], quotation.relation()));
        if (answered) {
          ids.explainParent(message, found[place]);
        }
      }
    }
  }

  private int recover(Envelope quoted, int holder, int place) {
    int number = messages.size() + recovered.size();
    recovered.add(
        new Recovered(quoted, holder, place, quoted.isDated() ? quoted.time : Long.MAX_VALUE));
    keys(quoted).forEach(key -> inQuotes.computeIfAbsent(key, k -> new ArrayList<>(1)).add(number));
    return number;
  }

  private void note(Recovered message, int holder, int place, int quoter) {
    Envelope quoted = messages.get(holder).history.get(place).envelope();
    if (quoted.text.length > message.envelope.text.length) {
      message.envelope = quoted;
      message.holder = holder;
      message.place = place;
    }
    long quotedAt =
        quoter < messages.size()
            ? messages.get(quoter).time
            : recovered.get(quoter - messages.size()).time;
    message.time = Math.min(message.time, Math.min(quotedAt, messages.get(holder).time));
    message.lastHolder = holder;
    message.lastQuoter = quoter;
  }

  private int likeliest(int holder, int quoter, Quotation quotation, boolean answered) {
    int best = NONE;
    double bestScore = Likeness.NONE;
    for (Map.Entry<Integer, Standing> candidate :
        candidates(holder, quotation.envelope(), answered).entrySet()) {
      int number = candidate.getKey();
      Recovered earlier = number < messages.size() ? null : recovered.get(number - messages.size());
      // One history names a message twice only to answer it piece by piece.
      if ((number == holder && !Likeness.isItself(quotation.envelope(), messages.get(holder)))
          || (earlier != null && earlier.lastHolder == holder && earlier.lastQuoter != quoter)) {
        continue;
      }
      Envelope known = earlier == null ? messages.get(number) : earlier.envelope;
      double score = Likeness.of(quotation, known, candidate.getValue(), messages.get(holder));
      if (score > bestScore) {
        best = number;
        bestScore = score;
      }
    }
    return best;
  }

  private Map<Integer, Standing> candidates(int holder, Envelope quoted, boolean answered) {
    Envelope message = messages.get(holder);
    Map<Integer, Standing> candidates = new LinkedHashMap<>();
    int last = message.references.length - 1;
    for (int i = last; i >= Math.max(0, last - ANCESTORS); i--) {
      int ancestor = ids.find(message.references[i], message);
      Standing standing =
          i == last && answered
              ? Standing.ANSWERED
              : ancestor < messages.size() ? Standing.REFERENCED : Standing.RECOVERED;
      if (ancestor != NONE) {
        candidates.putIfAbsent(ancestor, standing);
      }
    }
    for (long key : keys(quoted)) {
      List<Integer> real = inInput.getOrDefault(key, List.of());
      for (long time : new long[] {quoted.isDated() ? quoted.time : message.time, message.time}) {
        around(real, time).forEach(number -> candidates.putIfAbsent(number, Standing.IN_INPUT));
      }
      List<Integer> earlier = inQuotes.getOrDefault(key, List.of());
      earlier
          .subList(Math.max(0, earlier.size() - CANDIDATES), earlier.size())
          .forEach(number -> candidates.putIfAbsent(number, Standing.RECOVERED));
    }
    return candidates;
  }

  private List<Integer> around(List<Integer> numbers, long time) {
    int low = 0;
    for (int high = numbers.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (messages.get(numbers.get(middle)).time < time) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return numbers.subList(
        Math.max(0, low - CANDIDATES), Math.min(numbers.size(), low + CANDIDATES));
  }
}
