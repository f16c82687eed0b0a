package org.threadqa.spark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.util.LongAccumulator;
import org.threadqa.corpus.Fate;
import org.threadqa.corpus.ReadCounts;
import org.threadqa.pipeline.output.Json;
import org.threadqa.pipeline.output.OutputFolder;
import org.threadqa.pipeline.run.Cluster;
import org.threadqa.pipeline.run.Fingerprint;
import org.threadqa.pipeline.run.RunOptions;
import org.threadqa.pipeline.run.RunReport;
import org.threadqa.pipeline.run.Runner;
import org.threadqa.pipeline.run.Tally;
import org.threadqa.spark.Analysis.Done;

/** The driver's part of a run. It sees names and counts, and never the text of a message. */
final class SparkRun {
  private static final String FINGERPRINT = OutputFolder.PARTIAL + "/fingerprint.json";

  private final JavaSparkContext spark;
  private final Cluster.Job job;
  private final Storage storage;
  private final SharedFolder out;
  private final long startNanos = System.nanoTime();

  SparkRun(JavaSparkContext spark, Cluster.Job job) throws IOException {
    this.spark = spark;
    this.job = job;
    storage = new Storage(spark);
    out = new SharedFolder(storage, storage.locate(job.out()));
  }

  RunReport run(Runner.Progress progress) throws IOException {
    requireFree();
    Listing listing = Listing.of(job.inputs(), storage);
    out.requireApart(listing.files(), job.out());
    try (OutputFolder locked = out.lock()) {
      if (locked != null) {
        locked.requireApart(
            listing.files().stream().map(SharedFile::onDisk).filter(Objects::nonNull).toList());
      }
      return run(listing, progress);
    }
  }

  private void requireFree() throws IOException {
    if (out.holdsRun(job.out()) && job.options().existing() == RunOptions.Existing.REFUSE) {
      throw OutputFolder.occupied(job.out());
    }
  }

  private RunReport run(Listing listing, Runner.Progress progress) throws IOException {
    RunOptions options = job.options();
    // A pipeline that cannot start is refused before any file changes.
    job.pipeline().createEngine().close();
    Fingerprint fingerprint =
        Fingerprint.of(job.pipeline(), listing.hash(), job.read(), options).withLoadedModels();
    boolean resume = options.existing() == RunOptions.Existing.RESUME;
    if (resume && out.has(OutputFolder.RUN_JSON)) {
      RunReport report = out.read(OutputFolder.RUN_JSON, RunReport.class);
      report.fingerprint().requireSame(fingerprint);
      out.delete(OutputFolder.PARTIAL);
      return report;
    }

    Threads threads = new Threads(spark, listing, job.read(), String.join(", ", job.inputs()));
    long indexNanos = System.nanoTime() - startNanos;
    if (resume && out.has(FINGERPRINT)) {
      out.read(FINGERPRINT, Fingerprint.class).requireSame(fingerprint);
    } else if (resume && out.hasThreadResults()) {
      throw OutputFolder.unresumable(job.out());
    } else {
      // Another run may have come before the lock was taken, or where there is none.
      requireFree();
      out.clear();
      out.write(FINGERPRINT, Json.MAPPER.writeValueAsBytes(fingerprint));
    }
    Analysis analysis = new Analysis(job.pipeline(), options.formats(), options.timeout(), out);
    List<Done> pieces = analyze(threads, analysis, progress);
    join(analysis, pieces, threads.unread(), fingerprint);
    RunReport report = report(pieces, threads.counts(), fingerprint, indexNanos);
    out.write(OutputFolder.RUN_JSON, report.toJson());
    out.delete(OutputFolder.PARTIAL);
    return report;
  }

  /** Analyses the pieces that no earlier attempt has finished, and gives all pieces in order. */
  private List<Done> analyze(Threads threads, Analysis analysis, Runner.Progress progress)
      throws IOException {
    LongAccumulator finished = spark.sc().longAccumulator("threads");
    List<Done> pieces = new ArrayList<>();
    List<Stretch> pending = new ArrayList<>();
    for (Stretch stretch : threads.stretches()) {
      if (out.has(stretch.receipt())) {
        pieces.add(out.read(stretch.receipt(), Done.class));
        finished.add(stretch.size());
      } else {
        pending.add(stretch);
      }
    }
    long total = threads.stretches().stream().mapToLong(Stretch::size).sum();
    spark
        .sc()
        .addSparkListener(
            new SparkListener() {
              @Override
              public void onTaskEnd(SparkListenerTaskEnd end) {
                progress.update(Math.min(finished.sum(), total), total);
              }
            });
    pieces.addAll(
        threads
            .load(pending)
            .map(
                piece -> {
                  Done done = analysis.analyze(piece);
                  finished.add(piece.stretch().size());
                  return done;
                })
            .collect());
    pieces.sort(Comparator.comparingInt(done -> done.stretch().begin()));
    return pieces;
  }

  /** The shared files hold text, so an executor writes them. */
  private void join(
      Analysis analysis, List<Done> pieces, List<Fate> unread, Fingerprint fingerprint) {
    spark.parallelize(List.of(pieces), 1).foreach(all -> analysis.join(all, unread, fingerprint));
  }

  private RunReport report(
      List<Done> pieces, ReadCounts messages, Fingerprint fingerprint, long indexNanos) {
    Tally tally = Tally.NONE;
    Map<String, String> models = new HashMap<>();
    Map<String, Long> nanos =
        new HashMap<>(Map.of("index", indexNanos, "total", System.nanoTime() - startNanos));
    for (Done piece : pieces) {
      tally = tally.plus(piece.summary().tally());
      models.putAll(piece.summary().models());
      piece.summary().nanos().forEach((stage, time) -> nanos.merge(stage, time, Long::sum));
    }
    return RunReport.of(
        job.pipeline(),
        fingerprint.withModels(models),
        messages,
        tally,
        spark.defaultParallelism(),
        nanos);
  }
}
