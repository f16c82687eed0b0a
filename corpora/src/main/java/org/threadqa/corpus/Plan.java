package org.threadqa.corpus;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.Index.Entry;
import org.threadqa.corpus.Index.Stored;
import org.threadqa.corpus.message.Limits;
import org.threadqa.corpus.threading.Boilerplate;
import org.threadqa.corpus.threading.Envelope;
import org.threadqa.corpus.threading.TableIds;
import org.threadqa.corpus.threading.Threader;
import org.threadqa.corpus.threading.Threader.Node;

/**
 * Which stored messages make up each thread.
 *
 * @param threads oldest first
 * @param unread what is in no thread, by file and position
 */
public record Plan(List<List<Slot>> threads, List<Fate> unread, ReadCounts counts)
    implements Serializable {
  private static final Comparator<Entry> BY_SOURCE =
      Comparator.<Entry, String>comparing(entry -> entry.stored().file())
          .thenComparingLong(entry -> entry.stored().position());

  /**
   * A message of a thread.
   *
   * @param parent the place of its parent in the thread, or -1
   * @param madeId its id if its own is missing or is not its alone
   * @param quotedIn for a recovered message, the place of one that quotes it; otherwise -1
   */
  public record Slot(
      List<Stored> copies,
      int parent,
      @Nullable String madeId,
      int quotedIn,
      Boilerplate.Extent boilerplate)
      implements Serializable {
    boolean isRecovered() {
      return quotedIn >= 0;
    }
  }

  /**
   * Merges copies and threads the messages.
   *
   * @param inputs what to call the input in an error
   * @throws InputException if there is no thread
   */
  public static Plan of(Index index, Limits limits, String inputs) {
    List<List<Slot>> threads = new ArrayList<>();
    List<Fate> unread = new ArrayList<>(index.unread());
    List<Entry> entries = withScopedIds(index.entries().stream().sorted(BY_SOURCE).toList());
    int read = 0;
    int copies = 0;
    int recovered = 0;
    for (List<Node<Entry>> nodes : Threader.thread(entries, Entry::envelope)) {
      List<Slot> thread = nodes.stream().map(Plan::slot).toList();
      List<Slot> inInput = thread.stream().filter(slot -> !slot.isRecovered()).toList();
      try {
        limits.checkThread(
            inInput.size(), inInput.stream().mapToLong(slot -> slot.copies.get(0).length()).sum());
        threads.add(thread);
        read += inInput.size();
        copies += stored(inInput).size();
        recovered += thread.size() - inInput.size();
      } catch (InputException tooLong) {
        stored(inInput)
            .forEach(copy -> unread.add(Fate.skipped(copy.file(), copy.position(), tooLong)));
      }
    }
    unread.sort(Fate.ORDER);
    if (threads.isEmpty()) {
      throw nothingRead(unread, inputs);
    }
    return new Plan(
        List.copyOf(threads),
        List.copyOf(unread),
        new ReadCounts(
            read,
            copies - read,
            count(unread, Fate.Status.LEFT_OUT),
            count(unread, Fate.Status.SKIPPED),
            count(unread, Fate.Status.PASSED_OVER),
            recovered));
  }

  private static List<Entry> withScopedIds(List<Entry> entries) {
    List<Envelope> scoped = TableIds.scope(entries.stream().map(Entry::envelope).toList());
    return IntStream.range(0, entries.size())
        .mapToObj(i -> new Entry(scoped.get(i), entries.get(i).stored(), entries.get(i).history()))
        .toList();
  }

  private static int count(List<Fate> fates, Fate.Status status) {
    return (int) fates.stream().filter(fate -> fate.status() == status).count();
  }

  private static InputException nothingRead(List<Fate> unread, String inputs) {
    List<ReadError> errors = Fate.errors(unread);
    String example =
        unread.stream().min(Comparator.comparing(Fate::status)).map(fate -> " " + fate).orElse("");
    return new InputException(
        errors.isEmpty()
            ? inputs + ": No mail or forum posts were found." + example
            : errors.get(0).toString());
  }

  /** Every copy of every message of a thread. */
  public static List<Stored> stored(List<Slot> thread) {
    return thread.stream().flatMap(slot -> slot.copies.stream()).toList();
  }

  private static Slot slot(Node<Entry> node) {
    Threader.Quote quote = node.quote();
    if (quote != null) {
      return new Slot(
          List.of(node.copies().get(0).quoted(quote.place())),
          node.parent(),
          quote.id(),
          quote.holder(),
          node.boilerplate());
    }
    boolean needsId =
        node.reusesId()
            || node.copies().stream().anyMatch(e -> e.envelope().reusesId())
            || node.copies().stream().noneMatch(e -> e.envelope().hasId());
    return new Slot(
        node.copies().stream().map(Entry::stored).toList(),
        node.parent(),
        needsId ? node.copies().get(0).envelope().madeId() : null,
        -1,
        node.boilerplate());
  }
}
