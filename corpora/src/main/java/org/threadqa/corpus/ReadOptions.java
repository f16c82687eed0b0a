package org.threadqa.corpus;

import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.threadqa.corpus.format.InputFormat;
import org.threadqa.corpus.format.TableLayout;
import org.threadqa.corpus.message.Limits;
import org.threadqa.corpus.message.Unwanted;

/**
 * How to read an archive.
 *
 * @param format the format of every file, or null to recognise each file's own
 * @param table the column names and date order of CSV and JSON Lines files
 * @param included the kinds of unwanted mail to read all the same
 * @param recovery whether messages that the input only quotes become messages of their own
 * @param workers the number of threads that index; the result does not depend on it
 */
public record ReadOptions(
    @Nullable InputFormat format,
    Limits limits,
    TableLayout table,
    Set<Unwanted> included,
    boolean recovery,
    int workers,
    Progress progress) {

  /** Hears how far indexing has come. It is called from any worker. */
  @FunctionalInterface
  public interface Progress {
    void update(long bytesRead, long bytesInAll);
  }

  public ReadOptions {
    included = Collections.unmodifiableSet(new TreeSet<>(included));
  }

  public static ReadOptions defaults() {
    int cores = Runtime.getRuntime().availableProcessors();
    return new ReadOptions(
        null, Limits.DEFAULT, TableLayout.DEFAULT, Set.of(), true, cores, (read, all) -> {});
  }

  public ReadOptions withFormat(@Nullable InputFormat value) {
    return new ReadOptions(value, limits, table, included, recovery, workers, progress);
  }

  public ReadOptions withLimits(Limits value) {
    return new ReadOptions(format, value, table, included, recovery, workers, progress);
  }

  public ReadOptions withTable(TableLayout value) {
    return new ReadOptions(format, limits, value, included, recovery, workers, progress);
  }

  public ReadOptions withIncluded(Set<Unwanted> value) {
    return new ReadOptions(format, limits, table, value, recovery, workers, progress);
  }

  public ReadOptions withRecovery(boolean value) {
    return new ReadOptions(format, limits, table, included, value, workers, progress);
  }

  public ReadOptions withWorkers(int value) {
    return new ReadOptions(format, limits, table, included, recovery, value, progress);
  }

  public ReadOptions withProgress(Progress value) {
    return new ReadOptions(format, limits, table, included, recovery, workers, value);
  }

  /** The options on which the result depends, the same on every run. */
  @Override
  public String toString() {
    return "format=%s, %s, %s, included=%s, recovery=%s"
        .formatted(format, limits, table, included, recovery);
  }
}
