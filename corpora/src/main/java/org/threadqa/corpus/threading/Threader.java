package org.threadqa.corpus.threading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.threadqa.corpus.history.Quoted;

/** Merges copies and sorts messages into threads. It touches no file and keeps no state. */
public final class Threader<T> {
  private static final int NONE = SubjectMatcher.NONE;

  /**
   * One message of a thread.
   *
   * @param copies everything that was found to be this message or, if it is recovered, the one that
   *     quotes it
   * @param parent the place of its parent in the thread, which is before its own, or -1
   * @param reusesId whether an earlier, different message has the same id
   * @param quote where it is quoted, if it is not in the input itself
   */
  public record Node<T>(
      List<T> copies,
      int parent,
      boolean reusesId,
      @Nullable Quote quote,
      Boilerplate.Extent boilerplate) {}

  /**
   * Where a recovered message stands.
   *
   * @param holder the place in the thread of the message that quotes it
   * @param place its place in that message's history
   * @param id the id made for it
   */
  public record Quote(int holder, int place, String id) {}

  private final List<List<T>> copies = new ArrayList<>();

  /** For each message of the input, the copy whose envelope stands for it. */
  private final List<T> fullestCopies = new ArrayList<>();

  /** Those of the input in order of time, and then the recovered ones. */
  private final List<Envelope> messages = new ArrayList<>();

  private final MessageIds ids = new MessageIds();
  private final BitSet reusesId = new BitSet();
  private final List<Recovery.Recovered> recovered;
  private final List<Recovery.Link> quotes;
  private final Set<Long> madeIds = new HashSet<>();

  /** All messages in order of time, and the place of each in that order. */
  private final int[] byTime;

  private final int[] ranks;

  private final int[] parents;
  private final Groups threads;

  /** The trees that the parent links form. A link inside one tree would close a cycle. */
  private final Groups trees;

  /** The threads, oldest first. Their messages are in order of time, but after their parents. */
  public static <T> List<List<Node<T>>> thread(List<T> items, Function<T, Envelope> envelope) {
    List<T> sorted = new ArrayList<>(items);
    sorted.sort(Comparator.comparing(envelope, Envelope.BY_TIME));
    Threader<T> threader = new Threader<>(sorted, sorted.stream().map(envelope).toList());
    threader.linkByReferences();
    threader.linkByQuotes(false);
    ThreadIndex index = new ThreadIndex(threader.messages);
    threader.linkOrphans(index::parentOf);
    threader.linkByConversation();
    threader.linkBySubject();
    threader.linkByQuotes(true);
    threader.linkOrphans(index::relativeOf);
    return threader.ordered();
  }

  private Threader(List<T> items, List<Envelope> envelopes) {
    for (int[] group : Copies.group(envelopes)) {
      int message = messages.size();
      int fullest = group[0];
      for (int copy : group) {
        if (ids.add(envelopes.get(copy), message)) {
          reusesId.set(message);
        }
        fullest =
            envelopes.get(copy).references.length > envelopes.get(fullest).references.length
                ? copy
                : fullest;
      }
      copies.add(Arrays.stream(group).mapToObj(items::get).toList());
      fullestCopies.add(items.get(fullest));
      messages.add(envelopes.get(fullest));
    }
    Recovery recovery = new Recovery(List.copyOf(messages), ids);
    recovered = recovery.recovered;
    quotes = recovery.links;
    recovered.forEach(message -> messages.add(message.envelope));
    // Of equal times, the more deeply quoted message is the earlier one.
    byTime =
        IntStream.range(0, messages.size())
            .boxed()
            .sorted(
                Comparator.comparingLong(
                        (Integer i) ->
                            isRecovered(i)
                                ? recovered.get(i - copies.size()).time
                                : messages.get(i).time)
                    .thenComparingInt(i -> isRecovered(i) ? -i : i))
            .mapToInt(Integer::intValue)
            .toArray();
    ranks = new int[byTime.length];
    IntStream.range(0, byTime.length).forEach(rank -> ranks[byTime[rank]] = rank);
    parents = new int[messages.size()];
    Arrays.fill(parents, NONE);
    threads = new Groups(messages.size());
    trees = new Groups(messages.size());
  }

  private boolean isRecovered(int message) {
    return message >= copies.size();
  }

  /** Goes from the latest message back, so that the earliest of a cycle is left as its root. */
  private void linkByReferences() {
    Map<Long, Integer> byAbsentAncestor = new HashMap<>();
    for (int child = copies.size() - 1; child >= 0; child--) {
      long[] references = messages.get(child).references;
      for (int i = references.length - 1; i >= 0; i--) {
        int ancestor = ids.find(references[i], messages.get(child));
        if (ancestor == NONE) {
          threads.join(child, byAbsentAncestor.merge(references[i], child, Math::max));
        } else {
          link(child, ancestor);
        }
      }
    }
  }

  /**
   * A quote joins no two messages of the input whose headers say otherwise.
   *
   * @param remote whether to use the quotes that may skip a message, as a last resort
   */
  private void linkByQuotes(boolean remote) {
    for (Recovery.Link quote : quotes) {
      int child = quote.quoter();
      boolean free = parents[child] == NONE && messages.get(child).conversation == 0;
      if ((quote.relation() == Quoted.Relation.REMOTE) == remote
          && (free || isRecovered(child) || isRecovered(quote.quoted()))) {
        link(child, quote.quoted());
      }
    }
    for (int i = 0; remote && i < recovered.size(); i++) {
      threads.join(copies.size() + i, recovered.get(i).holder);
    }
    for (int child = 0; remote && child < copies.size(); child++) {
      linkRecoveredParent(child);
    }
  }

  /** A reply's further references are the ancestors of the parent that it only quotes. */
  private void linkRecoveredParent(int child) {
    long[] references = messages.get(child).references;
    for (int i = references.length - 2; i >= 0 && isRecovered(parents[child]); i--) {
      int ancestor = ids.find(references[i], messages.get(child));
      if (ancestor != NONE
          && ids.find(references[references.length - 1], messages.get(child)) == parents[child]) {
        link(parents[child], ancestor);
      }
    }
  }

  private void linkOrphans(IntUnaryOperator ancestorOf) {
    for (int child = 0; child < copies.size(); child++) {
      boolean orphan = parents[child] == NONE || isRecovered(parents[child]);
      int ancestor =
          orphan && messages.get(child).conversation == 0 ? ancestorOf.applyAsInt(child) : NONE;
      if (ancestor != NONE) {
        link(child, ancestor);
      }
    }
  }

  private void linkByConversation() {
    Map<Long, Integer> firsts = new HashMap<>();
    for (int child = 0; child < copies.size(); child++) {
      if (messages.get(child).conversation != 0) {
        threads.join(child, firsts.merge(messages.get(child).conversation, child, Math::min));
      }
    }
  }

  private void linkBySubject() {
    SubjectMatcher matcher =
        new SubjectMatcher(Arrays.stream(byTime).mapToObj(messages::get).toList());
    for (int rank = byTime.length - 1; rank >= 0; rank--) {
      int child = byTime[rank];
      Envelope message = messages.get(child);
      if (parents[child] != NONE) {
        continue;
      }
      boolean refers =
          Arrays.stream(message.references).anyMatch(reference -> reference != message.id);
      int found = refers ? matcher.renamedParentOf(rank) : matcher.parentOf(rank);
      int parent = found == NONE ? NONE : byTime[found];
      if (message.conversation == 0) {
        if (parent != NONE) {
          link(child, parent);
        }
      } else if (!refers) {
        // The thread is given, so the subject may only choose a parent inside it.
        int first = threads.leader(child);
        link(child, parent != NONE && threads.leader(parent) == first ? parent : first);
      }
    }
  }

  private void link(int child, int ancestor) {
    threads.join(child, ancestor);
    if (parents[child] == NONE && trees.join(child, ancestor)) {
      parents[child] = ancestor;
    }
  }

  private List<List<Node<T>>> ordered() {
    Boilerplate boilerplate = new Boilerplate(messages, threads::leader);
    List<int[]> sets = new ArrayList<>(threads.sets());
    sets.forEach(
        members -> {
          Arrays.setAll(members, i -> ranks[members[i]]);
          Arrays.sort(members);
        });
    sets.sort(Comparator.comparingInt(members -> members[0]));
    return sets.stream().map(members -> nodes(parentsFirst(members), boilerplate)).toList();
  }

  /** The place in their thread of the messages with these ranks. */
  private Map<Integer, Integer> parentsFirst(int[] members) {
    Map<Integer, List<Integer>> replies = new HashMap<>();
    for (int rank : members) {
      replies.computeIfAbsent(parents[byTime[rank]], parent -> new ArrayList<>()).add(rank);
    }
    PriorityQueue<Integer> ready = new PriorityQueue<>(replies.getOrDefault(NONE, List.of()));
    Map<Integer, Integer> places = new LinkedHashMap<>();
    while (!ready.isEmpty()) {
      int message = byTime[ready.remove()];
      places.put(message, places.size());
      ready.addAll(replies.getOrDefault(message, List.of()));
    }
    return places;
  }

  private List<Node<T>> nodes(Map<Integer, Integer> places, Boilerplate boilerplate) {
    List<Node<T>> thread = new ArrayList<>(places.size());
    for (int message : places.keySet()) {
      int parent = places.getOrDefault(parents[message], NONE);
      if (isRecovered(message)) {
        Recovery.Recovered found = recovered.get(message - copies.size());
        Quote quote =
            new Quote(places.getOrDefault(found.holder, NONE), found.place, madeId(found.envelope));
        thread.add(
            new Node<>(
                List.of(fullestCopies.get(found.holder)),
                parent,
                false,
                quote,
                Boilerplate.Extent.NONE));
      } else {
        thread.add(
            new Node<>(
                copies.get(message),
                parent,
                reusesId.get(message),
                null,
                boilerplate.in(messages.get(message))));
      }
    }
    return thread;
  }

  /** Two recovered messages may read alike, if no time tells them apart. */
  private String madeId(Envelope quoted) {
    long hash = Hashes.add(quoted.content, 1);
    while (!madeIds.add(hash)) {
      hash = Hashes.add(hash, madeIds.size());
    }
    return Envelope.idOf(hash);
  }
}
