package org.threadqa.pipeline.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.threadqa.corpus.Archive;
import org.threadqa.corpus.Fate;
import org.threadqa.corpus.MailThread;
import org.threadqa.pipeline.Failures;
import org.threadqa.pipeline.output.OutputFolder;

/** Analyses an archive's threads in parallel, and hands out their outcomes in order. */
final class WorkerPool implements AutoCloseable {
  /** How far each worker may get ahead of the oldest unfinished thread. It bounds the memory. */
  private static final int LOOK_AHEAD = 64;

  private static final long POLL_MILLIS = 100;

  private final Archive archive;
  private final OutputFolder folder;
  private final Duration timeout;
  private final Supplier<Worker> workers;
  private final ObjLongConsumer<String> timer;
  private final ThreadPoolExecutor executor;
  private final int window;
  private final Deque<Job> jobs = new ArrayDeque<>();
  private final Queue<Worker> idle = new ConcurrentLinkedQueue<>();
  private int nextIndex;

  /**
   * Makes a pool that starts at a thread's index.
   *
   * @param workers gives a further worker whenever all are busy
   */
  WorkerPool(
      Archive archive,
      int first,
      OutputFolder folder,
      RunOptions options,
      Supplier<Worker> workers,
      ObjLongConsumer<String> timer) {
    this.archive = archive;
    this.folder = folder;
    this.workers = workers;
    this.timer = timer;
    nextIndex = first;
    timeout = options.timeout();
    window = Math.multiplyExact(options.workers(), LOOK_AHEAD);
    executor =
        new ThreadPoolExecutor(
            options.workers(),
            Integer.MAX_VALUE,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            WorkerPool::daemon);
  }

  static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "threadqa-worker");
    thread.setDaemon(true);
    return thread;
  }

  /** The next thread's outcome. Its whole files are in the folder already. */
  Outcome next() throws IOException, InterruptedException {
    while (jobs.size() < window && nextIndex < archive.threadCount()) {
      Job job = new Job(nextIndex++);
      jobs.add(job);
      executor.execute(job.future);
    }
    Job job = jobs.remove();
    while (true) {
      try {
        return job.future.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
      } catch (ExecutionException e) {
        throw ExceptionUtils.asRuntimeException(requireNonNull(e.getCause()));
      } catch (TimeoutException e) {
        if (job.isOverdue() && job.settle()) {
          return abandon(job);
        }
      }
    }
  }

  /** Java cannot stop a stuck component, so its worker is left behind and another one starts. */
  private Outcome abandon(Job job) throws IOException {
    executor.setCorePoolSize(executor.getCorePoolSize() + 1);
    job.future.cancel(false);
    return Outcome.skipped(
        archive.fates(job.index, archive.load(job.index)),
        "The thread took longer than %d s, the limit set by --timeout."
            .formatted(timeout.toSeconds()));
  }

  /** Lets no job write any more, and closes the workers that are not stuck. */
  @Override
  public void close() {
    executor.getQueue().clear();
    executor.shutdown();
    jobs.forEach(Job::settle);
    idle.forEach(Worker::close);
  }

  private final class Job {
    private final int index;
    private final FutureTask<Outcome> future = new FutureTask<>(this::run);
    private volatile @Nullable Long startNanos;
    private boolean settled;

    Job(int index) {
      this.index = index;
    }

    boolean isOverdue() {
      Long start = startNanos;
      return start != null && Duration.ofNanos(System.nanoTime() - start).compareTo(timeout) > 0;
    }

    /** Only the first caller decides the outcome: the worker, the time-out or the pool's end. */
    synchronized boolean settle() {
      boolean first = !settled;
      settled = true;
      return first;
    }

    private Outcome run() throws IOException {
      Worker worker = Optional.ofNullable(idle.poll()).orElseGet(workers);
      long start = System.nanoTime();
      MailThread thread = archive.load(index);
      List<Fate> fates = archive.fates(index, thread);
      timer.accept("load", System.nanoTime() - start);
      startNanos = start;
      Outcome outcome;
      try {
        outcome = worker.analyze(thread, timer).accountingFor(fates);
      } catch (IOException | RuntimeException | StackOverflowError | OutOfMemoryError e) {
        outcome = Outcome.skipped(fates, Failures.describe(e));
      }
      idle.add(worker);
      write(outcome);
      return outcome;
    }

    /** A failure here, such as a full disk, is not the thread's own: it ends the run. */
    private synchronized void write(Outcome outcome) throws IOException {
      if (settle()) {
        long start = System.nanoTime();
        outcome.output().writeFiles(folder);
        timer.accept("write", System.nanoTime() - start);
      }
    }
  }
}
