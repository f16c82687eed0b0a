package org.threadqa.corpus.threading;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the copies of each message. */
final class Copies {
  /** How many different messages under one id a further one is compared with. */
  private static final int MAX_NAMESAKES = 16;

  /** The Enron corpus joins exports that put one message up to twelve whole hours apart. */
  private static final long LARGEST_SHIFT = Duration.ofHours(12).toSeconds();

  /** An archive may date a copy by its own clock, in its own zone. */
  private static final long LARGEST_DELAY = Duration.ofDays(1).toSeconds();

  private Copies() {}

  /** The places in the list, which is in order of time, grouped by message. */
  static List<int[]> group(List<Envelope> envelopes) {
    Groups groups = new Groups(envelopes.size());
    Map<Long, Integer> byContent = new HashMap<>();
    Map<Long, Integer> byZonelessContent = new HashMap<>();
    Map<Long, List<Integer>> byId = new HashMap<>();
    for (int i = 0; i < envelopes.size(); i++) {
      Envelope envelope = envelopes.get(i);
      groups.join(i, byContent.merge(envelope.content, i, Math::min));
      if (envelope.zonelessContent != 0) {
        Integer earlier = byZonelessContent.put(envelope.zonelessContent, i);
        if (earlier != null && envelope.time - envelopes.get(earlier).time <= LARGEST_SHIFT) {
          groups.join(i, earlier);
        }
      }
      if (envelope.id != 0) {
        List<Integer> namesakes = byId.computeIfAbsent(envelope.id, id -> new ArrayList<>(1));
        boolean known = false;
        for (int other : namesakes) {
          if (areAlike(envelope, envelopes.get(other))) {
            groups.join(i, other);
            known = true;
          }
        }
        if (!known && namesakes.size() < MAX_NAMESAKES) {
          namesakes.add(i);
        }
      }
    }
    return groups.sets();
  }

  /**
   * Whether two messages with one id are one message. A list adds a footer and an archive changes
   * the date, but faulty programs also give new messages an old id.
   */
  private static boolean areAlike(Envelope a, Envelope b) {
    if (!haveOneWriter(a, b)) {
      return false;
    }
    boolean opensAlike = a.text.opensLike(b.text);
    boolean wordsAgree = a.words.agreesWith(b.words);
    if (a.table == 0 && b.table == 0 && a.hasTimeOfDay() && a.time == b.time) {
      // Two lists add different footers, and render HTML in different ways.
      return opensAlike || (wordsAgree && a.topic == b.topic);
    }
    boolean close = !a.isDated() || !b.isDated() || Math.abs(a.time - b.time) <= LARGEST_DELAY;
    return opensAlike && wordsAgree && close;
  }

  /** An archive garbles the writer's address, and a list puts its own in that place. */
  private static boolean haveOneWriter(Envelope a, Envelope b) {
    return a.sender == b.sender
        || (a.table == 0
            && b.table == 0
            && (a.name.hasAll(b.name)
                || b.name.hasAll(a.name)
                || a.isAddressedTo(a.sender)
                || b.isAddressedTo(b.sender)));
  }
}
