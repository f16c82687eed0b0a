package org.threadqa.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.threadqa.annotator.learning.Tuning;
import org.threadqa.annotator.learning.Workspace;
import org.threadqa.annotator.model.DataSource;
import org.threadqa.annotator.model.ModelWriter;
import org.threadqa.corpus.labelled.LabelledThread;
import org.threadqa.pipeline.Pipeline;
import org.threadqa.pipeline.training.Training;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Trains one stage of a pipeline on labelled threads. */
abstract class TrainStageCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      arity = "1..*",
      paramLabel = "DATA",
      description = "Folders in the mail-qa format, or reviewed XMI.")
  private List<Path> data;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The model folder to write.")
  private Path out;

  @Mixin private PipelineOptions pipeline;
  @Mixin private LearningOptions learning;

  @Override
  public Integer call() throws IOException {
    String stage = spec.name();
    ModelWriter.requireReplaceable(out);
    Pipeline chosen = pipeline.pipeline();
    PrintWriter err = spec.commandLine().getErr();
    Path checkpoints = Workspace.beside(out);
    Tuning tuning = learning.tuning().in(new Workspace(checkpoints, err::println));
    List<LabelledThread> threads = learning.read(data);
    Training.read(chosen, stage, threads)
        .train(threads, tuning)
        .data(data.stream().map(DataSource::named).toList())
        .writeTo(out);
    Workspace.clear(checkpoints);
    err.printf(
        "Trained on %d threads. Use it with --set %s.model=%s%n",
        threads.size(), stage, Terminal.safe(out.toString()));
    return Main.DONE;
  }

  /** Trains a question detector. */
  @Subcommand(parent = TrainCommand.class)
  @Command(
      name = "detector",
      description = "Trains the pipeline's question detector.",
      footer = {
        "  threadqa train detector mail-qa/train --out my-detector",
        "  threadqa train detector out/xmi --reviewed --detector lsp --out my-lsp"
      })
  static final class Detector extends TrainStageCommand {}

  /** Trains an answer linker. */
  @Subcommand(parent = TrainCommand.class)
  @Command(
      name = "linker",
      description = "Trains the pipeline's answer linker.",
      footer = {
        "  threadqa train linker mail-qa/train --out my-ranker",
        "  threadqa train linker mail-qa/train --pipeline fast --out my-fast-ranker"
      })
  static final class Linker extends TrainStageCommand {}

  /** Trains the model of answer passages. */
  @Subcommand(parent = TrainCommand.class)
  @Command(
      name = "passages",
      description = "Trains the model that grows answers into passages.",
      footer = "  threadqa train passages mail-qa/wide-train --out my-passages")
  static final class Passages extends TrainStageCommand {}

  /** Trains the model of message kinds. */
  @Subcommand(parent = TrainCommand.class)
  @Command(
      name = "kinds",
      description = "Trains the model that tells requests from bulk mail and other mail.",
      footer = "  threadqa train kinds mail-qa/lone-train --out my-kinds")
  static final class Kinds extends TrainStageCommand {}
}
