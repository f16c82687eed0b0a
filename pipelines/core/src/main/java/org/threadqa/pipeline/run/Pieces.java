package org.threadqa.pipeline.run;

import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOConsumer;
import org.threadqa.annotator.model.Models;
import org.threadqa.corpus.Archive;
import org.threadqa.corpus.Fate;
import org.threadqa.pipeline.Pipeline;
import org.threadqa.pipeline.output.Journal;
import org.threadqa.pipeline.output.OutputFolder;

/** The two halves of a run on a cluster: analysing stretches of threads apart, and joining them. */
public final class Pieces {
  /**
   * What became of one piece.
   *
   * @param additions the names of the files that all threads share and that it added to
   * @param models the checksum of each model that was loaded
   * @param nanos the time of each stage
   */
  public record Summary(
      Tally tally, List<String> additions, Map<String, String> models, Map<String, Long> nanos)
      implements Serializable {}

  private Pieces() {}

  /** Analyses threads into a new folder. What they add to shared files is left as partial files. */
  public static Summary analyze(Pipeline pipeline, Archive piece, RunOptions options)
      throws IOException, InterruptedException {
    Timings timings = new Timings();
    Supplier<Worker> workers = () -> Runner.newWorker(pipeline, options, timings);
    try (OutputFolder folder = OutputFolder.open(options.out());
        Journal journal = new Journal(folder, Map.of());
        WorkerPool pool = new WorkerPool(piece, 0, folder, options, workers, timings::add)) {
      Tally tally = Tally.NONE;
      while (tally.position() < piece.threadCount()) {
        Outcome outcome = pool.next();
        outcome.output().writeAdditions(journal);
        tally = tally.plus(outcome.tally());
      }
      return new Summary(
          tally, List.copyOf(journal.flush().keySet()), Models.checksums(), timings.nanos());
    }
  }

  /**
   * Writes the files that all threads share into a new folder.
   *
   * @param additions appends the additions of every piece, in order
   */
  public static void join(
      Pipeline pipeline,
      List<Fate> unread,
      Fingerprint fingerprint,
      RunOptions options,
      IOConsumer<Journal> additions)
      throws IOException {
    try (OutputFolder folder = OutputFolder.open(options.out());
        Worker worker = new Worker(pipeline, options.formats())) {
      try (Journal journal =
          new Journal(folder, Runner.begin(unread, worker, fingerprint, folder).lengths())) {
        additions.accept(journal);
        journal.flush();
      }
      Runner.publish(options.formats(), folder);
      folder.deletePartial();
    }
  }
}
