package org.threadqa.spark;

import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;
import org.threadqa.corpus.Index;
import org.threadqa.corpus.Indexer;
import org.threadqa.corpus.ReadOptions;
import org.threadqa.corpus.Spool;
import org.threadqa.corpus.format.InputFormat;
import org.threadqa.corpus.format.TableLayout;
import org.threadqa.corpus.message.Limits;
import org.threadqa.corpus.message.Unwanted;

/** Parses a split of the input on an executor. A second attempt gives the same keys. */
record Parser(
    @Nullable InputFormat format,
    Limits limits,
    TableLayout table,
    Set<Unwanted> included,
    boolean recovery)
    implements Serializable {
  /** A key is the number of the split, followed by so many bits of offset. */
  private static final int OFFSET_BITS = 40;

  /** What a split gives: first its index, then the text of each message. */
  sealed interface Parsed extends Serializable {}

  /** The envelopes and errors of a split. */
  record Head(Index index) implements Parsed {}

  /** A message in its stored form. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  record Text(long key, byte[] bytes) implements Parsed {}

  static int splitOf(long key) {
    return (int) (key >> OFFSET_BITS);
  }

  Iterator<Parsed> parse(List<SharedFile> files) {
    TaskContext task = TaskContext.get();
    long base = (long) task.partitionId() << OFFSET_BITS;
    // One file may hold more than fits in memory.
    Spool spool = new Spool();
    task.addTaskCompletionListener((TaskCompletionListener) ended -> spool.close());
    ReadOptions options =
        ReadOptions.defaults()
            .withFormat(format)
            .withLimits(limits)
            .withTable(table)
            .withIncluded(included)
            .withRecovery(recovery)
            .withWorkers(1);
    Index index = Indexer.index(files, List.of(), options, bytes -> base + spool.append(bytes));
    Stream<Text> texts =
        index
            .extracts()
            .map(
                stored -> new Text(stored.key(), spool.read(stored.key() - base, stored.length())));
    return Stream.<Parsed>concat(Stream.of(new Head(index)), texts).iterator();
  }
}
