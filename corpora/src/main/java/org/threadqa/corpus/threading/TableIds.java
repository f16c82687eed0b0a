package org.threadqa.corpus.threading;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.threadqa.quoting.Subject;

/**
 * Makes the ids of tables hold in the whole archive. Two files may be pages of one export, or come
 * from two forums that both count from 1; and a forum may count anew in each thread. Files share a
 * numbering unless they give one id to different messages.
 */
public final class TableIds {
  /** How many of the latest numberings a file is tried against. */
  private static final int MAX_TRIES = 16;

  /** Stand for the first row and for the subject of a thread, as ids within it. */
  private static final long FIRST_ROW = 1;

  private static final long SUBJECT = 2;

  /** An id as the files of one numbering give it. */
  private record Key(int numbering, long thread, long id) {
    long hash() {
      return Hashes.add(Hashes.add(Hashes.add(id, numbering), thread), 0);
    }
  }

  /** What the files have said of each id: who wrote the message and when, or else its content. */
  private final Map<Key, Long> claims = new HashMap<>();

  /** The first message to have an id keeps it. */
  private final Map<Long, Key> firstHolders = new HashMap<>();

  private final Set<Key> messages = new HashSet<>();
  private final Map<Key, Key> inAnyThread = new HashMap<>();

  /** The numberings in which two threads share an id. */
  private final Set<Integer> countedAnew = new HashSet<>();

  private int numberings;

  /** Rows of one date follow each other as their files do. */
  private long ordinal;

  private TableIds() {}

  /** The envelopes, which are in order of file and position, with the ids of rows replaced. */
  public static List<Envelope> scope(List<Envelope> envelopes) {
    Map<Long, List<Envelope>> files = new LinkedHashMap<>();
    for (Envelope envelope : envelopes) {
      if (envelope.table != 0) {
        files.computeIfAbsent(envelope.table, file -> new ArrayList<>()).add(envelope);
      }
    }
    TableIds ids = new TableIds();
    Map<Long, Integer> numberings = new LinkedHashMap<>();
    files.forEach((file, rows) -> numberings.put(file, ids.register(rows)));
    IdentityHashMap<Envelope, Envelope> scoped = new IdentityHashMap<>();
    numberings.forEach(
        (file, numbering) -> ids.scope(requireNonNull(files.get(file)), numbering, scoped));
    return envelopes.stream().map(envelope -> scoped.getOrDefault(envelope, envelope)).toList();
  }

  /** Finds the numbering of a file, and adds the file's ids to it. */
  private int register(List<Envelope> rows) {
    Map<Key, Long> own = claimsOf(rows);
    int numbering =
        IntStream.iterate(numberings - 1, n -> n >= 0, n -> n - 1)
            .limit(MAX_TRIES)
            .filter(n -> fits(own, n))
            .findFirst()
            .orElseGet(() -> numberings++);
    own.forEach((key, claim) -> claims.putIfAbsent(new Key(numbering, key.thread, key.id), claim));
    for (Envelope row : rows) {
      if (row.id != 0) {
        Key key = new Key(numbering, row.conversation, row.id);
        messages.add(key);
        firstHolders.putIfAbsent(row.id, key);
        if (!inAnyThread.computeIfAbsent(new Key(numbering, 0, row.id), id -> key).equals(key)) {
          countedAnew.add(numbering);
        }
      }
    }
    return numbering;
  }

  private static Map<Key, Long> claimsOf(List<Envelope> rows) {
    Map<Key, Long> claims = new HashMap<>();
    Set<Long> threads = new HashSet<>();
    for (Envelope row : rows) {
      // A later export may hold an edited text.
      long claim = row.hasTimeOfDay() ? Hashes.add(row.time, row.sender) : row.content;
      boolean first = row.conversation != 0 && threads.add(row.conversation);
      if (row.id != 0) {
        claims.putIfAbsent(new Key(0, row.conversation, row.id), claim);
      } else if (first && row.numberedThread) {
        claims.put(new Key(0, row.conversation, FIRST_ROW), claim);
      }
      if (first
          && row.topic != 0
          && row.kind == Subject.Kind.ORIGINAL
          && row.references.length == 0) {
        claims.put(new Key(0, row.conversation, SUBJECT), row.topic);
      }
    }
    return claims;
  }

  private boolean fits(Map<Key, Long> file, int numbering) {
    return file.entrySet().stream()
        .allMatch(
            claim -> {
              Long known = claims.get(new Key(numbering, claim.getKey().thread, claim.getKey().id));
              return known == null || known.equals(claim.getValue());
            });
  }

  private void scope(
      List<Envelope> rows, int numbering, IdentityHashMap<Envelope, Envelope> scoped) {
    Map<Long, Map<Long, Integer>> repeats = new HashMap<>();
    for (Envelope row : rows) {
      // Rows that say the same are copies only if nothing in their file tells them apart.
      long mark = row.id != 0 || row.hasTimeOfDay() ? row.id : row.ordinal;
      Map<Long, Integer> alike = repeats.computeIfAbsent(row.content, content -> new HashMap<>(2));
      alike.putIfAbsent(mark, alike.size());
      long content = salted(row.content, requireNonNull(alike.get(mark)));
      scoped.put(
          row,
          new Envelope(
              row,
              row.id == 0 ? 0 : archiveId(new Key(numbering, row.conversation, row.id)),
              Arrays.stream(row.references)
                  .map(id -> ancestor(new Key(numbering, row.conversation, id)))
                  .toArray(),
              row.conversation == 0 ? 0 : salted(row.conversation, numbering),
              row.hasTimeOfDay() ? content : salted(content, -numbering),
              ordinal++));
    }
  }

  /** Where each thread counts anew, an ancestor is in the row's own thread or in none. */
  private long ancestor(Key key) {
    Key threadless = new Key(key.numbering, 0, key.id);
    if (messages.contains(key)) {
      return archiveId(key);
    } else if (messages.contains(threadless)) {
      return archiveId(threadless);
    }
    boolean anyThread =
        key.thread == 0
            || (!countedAnew.contains(key.numbering) && inAnyThread.containsKey(threadless));
    return anyThread ? archiveId(inAnyThread.getOrDefault(threadless, key)) : key.hash();
  }

  private long archiveId(Key key) {
    Key first = firstHolders.getOrDefault(key.id, new Key(0, 0, key.id));
    return key.equals(first) ? key.id : key.hash();
  }

  private static long salted(long hash, int salt) {
    return salt == 0 ? hash : Hashes.add(hash, salt);
  }
}
