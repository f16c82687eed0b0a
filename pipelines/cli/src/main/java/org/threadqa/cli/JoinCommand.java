package org.threadqa.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.Archive;
import org.threadqa.corpus.ReadOptions;
import org.threadqa.corpus.labelled.StandOffJoin;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Rebuilds a labelled corpus from stand-off labels and the user's copy of the mail. */
@Subcommand(parent = CorpusCommand.class)
@Command(
    name = "join",
    description = "Joins stand-off labels to your copy of the mail, in the mail-qa format.",
    footer = "  threadqa corpus join corpora/mail-qa enron/ lists/ --out mail-qa")
final class JoinCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "LABELS",
      description = "A stand-off file, or a folder of them.")
  private Path labels;

  @Parameters(index = "1..*", arity = "1..*", paramLabel = "INPUT", description = "The mail.")
  private List<Path> inputs;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The new folder to write.")
  private Path out;

  @Override
  public Integer call() throws IOException {
    if (Files.exists(out)) {
      throw new InputException(out + " exists already. Name a new folder.");
    }
    StandOffJoin join = new StandOffJoin(labels);
    boolean complete = true;
    try (Archive archive = Archive.open(inputs, ReadOptions.defaults().withRecovery(false))) {
      for (StandOffJoin.Part part : join.write(archive, out)) {
        spec.commandLine()
            .getOut()
            .printf(
                "%s: %d joined, %d not found%n",
                Terminal.safe(part.name()), part.joined(), part.missing());
        complete &= part.missing() == 0;
      }
    }
    return complete ? Main.DONE : Main.SOME_SKIPPED;
  }
}
