package org.threadqa.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.ReadCounts;
import org.threadqa.corpus.ReadOptions;
import org.threadqa.pipeline.Failures;
import org.threadqa.pipeline.Pipeline;
import org.threadqa.pipeline.output.Format;
import org.threadqa.pipeline.output.OutputFolder;
import org.threadqa.pipeline.run.Cluster;
import org.threadqa.pipeline.run.RunOptions;
import org.threadqa.pipeline.run.RunReport;
import org.threadqa.pipeline.run.Runner;
import org.threadqa.pipeline.run.Tally;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The main job: from archives to an output folder. */
@Subcommand
@Command(
    name = "run",
    description = "Finds the questions and answers in mail archives and forum dumps.",
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:done",
      "1:failed",
      "2:wrong usage, or no readable input",
      "3:done, but DIR/errors.jsonl lists input that was skipped"
    },
    footer = {
      "  threadqa run inbox.mbox --out out",
      "  threadqa run archives/ --out out --pipeline fast --formats jsonl,csv",
      "  threadqa run archives/ --out out --linker heuristic --set linker.threshold=0.6",
      "  threadqa run archives/ --out out --resume"
    })
final class RunCommand implements Callable<Integer> {
  private static final int MEGABYTE_BITS = 20;

  @Spec private CommandSpec spec;

  @Parameters(arity = "1..*", paramLabel = "INPUT", description = "Files and folders, in any mix.")
  private List<String> inputs;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The folder to write.")
  private String out;

  @Option(
      names = "--formats",
      split = ",",
      paramLabel = "FORMAT",
      defaultValue = "xmi,jsonl,html",
      description = "Any of xmi, jsonl, html, csv and json-cas (default: ${DEFAULT-VALUE}).")
  private List<String> formats;

  @Mixin private PipelineOptions pipelineOptions;

  @Mixin private InputOptions inputOptions;

  @Option(
      names = "--workers",
      paramLabel = "N",
      description = "Threads to analyse at once (default: one for each core).")
  private int workers = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Skips a thread that takes longer (default: ${DEFAULT-VALUE}).")
  private int timeout = RunOptions.DEFAULT_TIMEOUT_SECONDS;

  @Option(names = "--resume", description = "Continues an interrupted run in DIR.")
  private boolean resume;

  @Option(names = "--overwrite", description = "Replaces the results of an earlier run in DIR.")
  private boolean overwrite;

  // spark-submit sets the property.
  @Option(
      names = "--spark",
      paramLabel = "MASTER",
      description = "Runs on Apache Spark, such as 'local[2]'. INPUT and DIR may then be URIs.")
  private @Nullable String sparkMaster = System.getProperty("spark.master");

  @Override
  public Integer call() throws InterruptedException {
    Set<Format> chosen =
        formats.stream().map(String::strip).map(Format::of).collect(Collectors.toSet());
    RunOptions options =
        new RunOptions(Path.of(out), chosen, workers, Duration.ofSeconds(timeout), existing());
    Pipeline pipeline = pipelineOptions.pipeline();
    PrintWriter err = spec.commandLine().getErr();
    RunReport report;
    try (ProgressDisplay progress = new ProgressDisplay(err)) {
      ReadOptions read =
          inputOptions
              .readOptions()
              .withProgress(
                  (done, total) ->
                      progress.update("Reading MB", done >> MEGABYTE_BITS, total >> MEGABYTE_BITS));
      Runner.Progress threads = (done, total) -> progress.update("Threads", done, total);
      report =
          sparkMaster == null
              ? Runner.run(pipeline, inputs.stream().map(Path::of).toList(), read, options, threads)
              : Cluster.load()
                  .run(sparkMaster, new Cluster.Job(pipeline, inputs, read, out, options), threads);
    } catch (IOException e) {
      err.println(
          Terminal.safe(
              "threadqa: Cannot write to %s (%s). Once that is mended, continue with --resume."
                  .formatted(out, Failures.describe(e))));
      return Main.FAILED;
    }
    announce(report, chosen, err);
    return report.errors() == 0 ? Main.DONE : Main.SOME_SKIPPED;
  }

  private RunOptions.Existing existing() {
    if (resume && overwrite) {
      throw new InputException("Give --resume or --overwrite, not both.");
    }
    if (overwrite) {
      return RunOptions.Existing.OVERWRITE;
    }
    return resume ? RunOptions.Existing.RESUME : RunOptions.Existing.REFUSE;
  }

  private void announce(RunReport report, Set<Format> written, PrintWriter err) {
    ReadCounts read = report.messages();
    Tally counts = report.counts();
    err.println(
        "Read "
            + Terminal.counted(read.read(), "message")
            + (read.duplicates() == 0
                ? ""
                : " and " + Terminal.counted(read.duplicates(), "duplicate"))
            + (read.recovered() == 0
                ? ""
                : "; recovered " + Terminal.counted(read.recovered(), "quoted message"))
            + (read.leftOut() == 0
                ? ""
                : "; left out " + Terminal.counted(read.leftOut(), "unwanted item"))
            + (read.strayFiles() == 0
                ? ""
                : "; passed over " + Terminal.counted(read.strayFiles(), "other file"))
            + (read.duplicates() + read.leftOut() + read.strayFiles() == 0
                ? ""
                : Terminal.safe(" (see " + inOut(OutputFolder.INPUTS) + ")"))
            + Terminal.safe(
                ". Results: "
                    + (written.contains(Format.HTML) ? inOut("report/index.html") : out)));
    if (report.errors() > 0) {
      err.println(
          Terminal.safe(
              "Skipped %s and %s; see %s"
                  .formatted(
                      Terminal.counted(read.skipped(), "unreadable input"),
                      Terminal.counted(counts.failedThreads(), "failed thread"),
                      inOut(OutputFolder.ERRORS))));
    }
    spec.commandLine()
        .getOut()
        .format(
            Locale.ROOT,
            "%s, %s: %,d answered, %,d open%n",
            Terminal.counted(counts.threads(), "thread"),
            Terminal.counted(counts.questions(), "question"),
            counts.answered(),
            counts.open());
  }

  private String inOut(String name) {
    return out.endsWith("/") ? out + name : out + "/" + name;
  }
}
