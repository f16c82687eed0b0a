package org.threadqa.corpus.threading;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.threadqa.quoting.Subject;

/**
 * Finds the parent of a message that has no reference headers. The candidates have the same topic,
 * and quoted text, its attribution, the greeting, participants and dates choose among them.
 */
final class SubjectMatcher {
  static final int NONE = -1;

  /** Bounds the work on a topic that thousands of messages share, such as the empty one. */
  private static final int EARLIER_CANDIDATES = 100;

  private static final int LATER_CANDIDATES = 10;
  private static final long HOUR = Duration.ofHours(1).toSeconds();
  private static final long DAY = Duration.ofDays(1).toSeconds();
  private static final double REFUSED = Double.NEGATIVE_INFINITY;

  private final List<Envelope> messages;
  private final Map<Long, List<Integer>> byTopic = new HashMap<>();
  private final Map<Long, List<Integer>> byTopicAndSender = new HashMap<>();

  /** The messages are distinct, and in the order of time. */
  SubjectMatcher(List<Envelope> messages) {
    this.messages = messages;
    for (int i = 0; i < messages.size(); i++) {
      byTopic.computeIfAbsent(messages.get(i).topic, topic -> new ArrayList<>(1)).add(i);
    }
    for (List<Integer> sameTopic : byTopic.values()) {
      if (sameTopic.size() > LATER_CANDIDATES) {
        for (int i : sameTopic) {
          long key = Hashes.add(messages.get(i).topic, messages.get(i).sender);
          byTopicAndSender.computeIfAbsent(key, k -> new ArrayList<>(1)).add(i);
        }
      }
    }
  }

  /** The place of the likeliest parent, or {@link #NONE}. */
  int parentOf(int child) {
    Envelope reply = messages.get(child);
    if (reply.kind == Subject.Kind.ORIGINAL
        && reply.text.quoteSize() == 0
        && !reply.text.attribution.isGiven()) {
      return NONE;
    }
    List<Integer> candidates = new ArrayList<>(around(byTopic.get(reply.topic), child));
    for (int i = 0; i < Math.min(reply.recipients.length, 3); i++) {
      long key = Hashes.add(reply.topic, reply.recipients[i]);
      candidates.addAll(around(byTopicAndSender.get(key), child));
    }
    int best = NONE;
    double bestScore = REFUSED;
    for (int candidate : candidates) {
      double score =
          candidate == child ? REFUSED : score(reply, messages.get(candidate), candidate > child);
      if (score > bestScore
          || (score == bestScore && best != NONE && candidate > best && candidate < child)) {
        best = candidate;
        bestScore = score;
      }
    }
    return best;
  }

  /**
   * The parent of a reply whose references name no message, as when a list gave that message a new
   * id. It must quote that message, or have no quote and answer the first one with its subject.
   */
  int renamedParentOf(int child) {
    int found = parentOf(child);
    if (found == NONE || found > child) {
      return NONE;
    }
    Envelope reply = messages.get(child);
    Envelope parent = messages.get(found);
    boolean opensTopic =
        reply.text.quoteSize() == 0
            && reply.kind == Subject.Kind.REPLY
            && parent.kind == Subject.Kind.ORIGINAL
            && parent.references.length == 0
            && reply.isDated()
            && reply.time - parent.time < 7 * DAY;
    return opensTopic || quotes(reply, reply.text.quotedFrom(parent.text)) ? found : NONE;
  }

  private static boolean quotes(Envelope reply, int runsFound) {
    int size = reply.text.quoteSize();
    return (runsFound >= 4 && runsFound >= 0.25 * size)
        || (runsFound >= 2 && runsFound >= 0.6 * size);
  }

  private static List<Integer> around(@Nullable List<Integer> places, int place) {
    if (places == null) {
      return List.of();
    }
    int found = Collections.binarySearch(places, place);
    int at = found < 0 ? -found - 1 : found;
    return places.subList(
        Math.max(0, at - EARLIER_CANDIDATES), Math.min(places.size(), at + LATER_CANDIDATES));
  }

  private static double score(Envelope reply, Envelope parent, boolean later) {
    int found = reply.text.quotedFrom(parent.text);
    double share = found == 0 ? 0 : (double) found / reply.text.quoteSize();
    boolean quotes = quotes(reply, found);
    boolean received = parent.isAddressedTo(reply.sender);
    boolean answers = reply.isAddressedTo(parent.sender);
    long gap = reply.isDated() && parent.isDated() ? Math.abs(reply.time - parent.time) : 0;
    Attribution attribution = reply.text.attribution;
    boolean cites = attribution.words().hasAll(parent.name);
    boolean dates = cites && attribution.fits(parent.time);
    boolean greets = reply.text.greeting.hasAny(parent.name);
    boolean possible;
    if (later) {
      // A wrong clock.
      possible =
          reply.kind != Subject.Kind.ORIGINAL
              && (quotes
                  || (parent.kind == Subject.Kind.ORIGINAL
                      && gap < DAY
                      && reply.topic != 0
                      && reply.sender != parent.sender
                      && arePartners(reply, parent)));
    } else if (quotes) {
      possible = true;
    } else if (reply.kind == Subject.Kind.ORIGINAL) {
      // Pipermail drops the prefix, and may scrub the text that is quoted.
      possible =
          cites && (dates || reply.sender != parent.sender) && reply.topic != 0 && gap < 7 * DAY;
    } else if (reply.topic == 0) {
      possible = received && answers && gap < DAY && reply.text.quoteSize() < 8;
    } else if (reply.kind == Subject.Kind.FORWARD) {
      possible = (received || reply.sender == parent.sender) && gap < 30 * DAY;
    } else {
      possible = arePartners(reply, parent) && gap < 60 * DAY;
    }
    if (!possible) {
      return REFUSED;
    }
    return (quotes ? 4 + 10 * share : 2 * share)
        + (cites ? 6 : 0)
        + (dates ? 6 : 0)
        + (greets ? 2 : 0)
        + (answers ? 2 : 0)
        + (received ? 1 : 0)
        + (reply.sender == parent.sender ? -0.5 : 0)
        + (later ? -5 : 0)
        - 0.3 * Math.log1p((double) gap / HOUR);
  }

  /** Whether the two share a person or a list, or too little is known to tell. */
  private static boolean arePartners(Envelope a, Envelope b) {
    if (a.recipients.length == 0 || b.recipients.length == 0) {
      return true;
    }
    for (int recipient : a.recipients) {
      if (recipient == b.sender || b.isAddressedTo(recipient)) {
        return true;
      }
    }
    return a.sender == b.sender || b.isAddressedTo(a.sender);
  }
}
