package org.threadqa.pipeline.run;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.Archive;
import org.threadqa.corpus.Fate;
import org.threadqa.corpus.ReadError;
import org.threadqa.corpus.ReadOptions;
import org.threadqa.pipeline.Pipeline;
import org.threadqa.pipeline.Step;
import org.threadqa.pipeline.output.Format;
import org.threadqa.pipeline.output.Journal;
import org.threadqa.pipeline.output.Json;
import org.threadqa.pipeline.output.Output;
import org.threadqa.pipeline.output.OutputFolder;

/** One run of a pipeline from input files to an output folder. */
public final class Runner {
  private static final long CHECKPOINT_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

  /** Hears how many threads are done. */
  @FunctionalInterface
  public interface Progress {
    void update(long done, long total);
  }

  private final Pipeline pipeline;
  private final RunOptions options;
  private final Progress progress;
  private final Timings timings = new Timings();
  private final long startNanos = System.nanoTime();

  private Runner(Pipeline pipeline, RunOptions options, Progress progress) {
    this.pipeline = pipeline.check();
    this.progress = progress;
    int workers = pipeline.steps().stream().allMatch(Step::isParallel) ? options.workers() : 1;
    this.options =
        new RunOptions(
            options.out(), options.formats(), workers, options.timeout(), options.existing());
  }

  /** Runs a pipeline with the default options for reading. */
  public static RunReport run(Pipeline pipeline, List<Path> inputs, RunOptions options)
      throws IOException, InterruptedException {
    return run(pipeline, inputs, ReadOptions.defaults(), options, (done, total) -> {});
  }

  /**
   * Runs a pipeline. After an IOException or a kill, the same call with {@code RESUME} completes
   * it.
   *
   * @throws InputException if the input, the pipeline or the folder is unfit; nothing is changed
   */
  public static RunReport run(
      Pipeline pipeline, List<Path> inputs, ReadOptions read, RunOptions options, Progress progress)
      throws IOException, InterruptedException {
    return new Runner(pipeline, options, progress).run(inputs, read);
  }

  private RunReport run(List<Path> inputs, ReadOptions read)
      throws IOException, InterruptedException {
    // The lock comes first, or another run could finish here while this one is indexing.
    try (OutputFolder folder = OutputFolder.open(options.out())) {
      if (OutputFolder.holdsRun(options.out())
          && options.existing() == RunOptions.Existing.REFUSE) {
        throw OutputFolder.occupied(options.out().toString());
      }
      folder.requireApart(inputs);
      // The models load while the input is indexed.
      CompletableFuture<Worker> starting = inBackground(this::newWorker);
      CompletableFuture<Fingerprint> listing =
          inBackground(() -> Fingerprint.of(pipeline, inputs, read, options));
      try (Archive archive = Archive.open(inputs, read.withWorkers(options.workers()))) {
        timings.add("index", System.nanoTime() - startNanos);
        Worker first = await(starting);
        return run(archive, first, await(listing).withLoadedModels(), folder);
      }
    }
  }

  private RunReport run(Archive archive, Worker first, Fingerprint fingerprint, OutputFolder folder)
      throws IOException, InterruptedException {
    boolean resume = options.existing() == RunOptions.Existing.RESUME;
    Path finished = folder.resolve(OutputFolder.RUN_JSON);
    if (resume && Files.exists(finished)) {
      RunReport report = read(finished, RunReport.class);
      report.fingerprint().requireSame(fingerprint);
      folder.deletePartial();
      return report;
    }
    Path saved = folder.partial(Checkpoint.FILE);
    if (resume
        && !Files.exists(saved)
        && OutputFolder.THREAD_RESULTS.stream().map(folder::resolve).anyMatch(Files::exists)) {
      throw OutputFolder.unresumable(options.out().toString());
    }
    Checkpoint checkpoint =
        resume && Files.exists(saved)
            ? read(saved, Checkpoint.class)
            : begin(archive.unread(), first, fingerprint, folder);
    checkpoint.fingerprint().requireSame(fingerprint);
    if (checkpoint.tally().position() < archive.threadCount()) {
      checkpoint = analyze(archive, first, checkpoint, folder);
    }
    return finish(archive, checkpoint, folder);
  }

  /** Empties the folder, and writes what comes before the first thread. */
  static Checkpoint begin(
      List<Fate> unread, Worker first, Fingerprint fingerprint, OutputFolder folder)
      throws IOException {
    folder.clear();
    Output output = new Output();
    first.start(output);
    for (ReadError error : Fate.errors(unread)) {
      output.appendJson(OutputFolder.ERRORS, error);
    }
    for (Fate fate : unread) {
      output.appendJson(OutputFolder.INPUTS, fate);
    }
    output.writeFiles(folder);
    try (Journal journal = new Journal(folder, Map.of())) {
      output.writeAdditions(journal);
      return new Checkpoint(fingerprint, Tally.NONE, Map.of()).advance(Tally.NONE, journal, folder);
    }
  }

  private Checkpoint analyze(Archive archive, Worker first, Checkpoint start, OutputFolder folder)
      throws IOException, InterruptedException {
    Queue<Worker> ready = new ConcurrentLinkedQueue<>(List.of(first));
    Supplier<Worker> workers = () -> Optional.ofNullable(ready.poll()).orElseGet(this::newWorker);
    Tally tally = start.tally();
    try (Journal journal = new Journal(folder, start.lengths())) {
      try (WorkerPool pool =
          new WorkerPool(archive, tally.position(), folder, options, workers, timings::add)) {
        long savedAt = System.nanoTime();
        while (tally.position() < archive.threadCount()) {
          if (System.nanoTime() - savedAt > CHECKPOINT_NANOS) {
            start.advance(tally, journal, folder);
            savedAt = System.nanoTime();
          }
          Outcome outcome = pool.next();
          outcome.output().writeAdditions(journal);
          tally = tally.plus(outcome.tally());
          progress.update(tally.position(), archive.threadCount());
        }
      }
      return start.advance(tally, journal, folder);
    }
  }

  private RunReport finish(Archive archive, Checkpoint last, OutputFolder folder)
      throws IOException {
    publish(options.formats(), folder);
    timings.add("total", System.nanoTime() - startNanos);
    RunReport report =
        RunReport.of(
            pipeline,
            last.fingerprint(),
            archive.counts(),
            last.tally(),
            options.workers(),
            timings.nanos());
    folder.write(OutputFolder.RUN_JSON, report.toJson());
    folder.deletePartial();
    return report;
  }

  /** Completes the files that all threads have added to. */
  static void publish(Set<Format> formats, OutputFolder folder) throws IOException {
    for (Format format : formats) {
      format.newWriter().finish(folder);
    }
    folder.publish(OutputFolder.ERRORS);
    folder.publish(OutputFolder.INPUTS);
  }

  private Worker newWorker() {
    return newWorker(pipeline, options, timings);
  }

  static Worker newWorker(Pipeline pipeline, RunOptions options, Timings timings) {
    long start = System.nanoTime();
    Worker worker = new Worker(pipeline, options.formats());
    timings.add("start", System.nanoTime() - start);
    return worker;
  }

  private static <T> T read(Path file, Class<T> type) throws IOException {
    return parse(file.toString(), Files.readAllBytes(file), type);
  }

  /** Reads what an earlier attempt has saved. */
  public static <T> T parse(String file, byte[] json, Class<T> type) throws IOException {
    try {
      return Json.MAPPER.readValue(json, type);
    } catch (JsonProcessingException e) {
      throw new InputException(
          "Cannot resume the run: %s is damaged. Start again with --overwrite.".formatted(file), e);
    }
  }

  private static <T> CompletableFuture<T> inBackground(Supplier<T> task) {
    return CompletableFuture.supplyAsync(task, runnable -> WorkerPool.daemon(runnable).start());
  }

  private static <T> T await(CompletableFuture<T> future) throws InterruptedException {
    try {
      return future.get();
    } catch (ExecutionException e) {
      throw ExceptionUtils.asRuntimeException(requireNonNull(e.getCause()));
    }
  }
}
