package org.threadqa.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.threadqa.corpus.labelled.StandOff;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints labels without the text of the mail. */
@Subcommand(parent = CorpusCommand.class)
@Command(
    name = "stand-off",
    description = "Prints the labels of a mail-qa folder as offsets, without the mail's text.",
    footer = "  threadqa corpus stand-off mail-qa/dev > dev.jsonl")
final class StandOffCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "DIR", description = "A folder with labels.jsonl and threads/.")
  private Path folder;

  @Option(
      names = "--quoted-in",
      paramLabel = "DIR",
      description =
          "For threads that were cut out of quoted history: a folder with the real message of each.")
  private @Nullable Path carriers;

  @Override
  public Integer call() throws IOException {
    ObjectMapper json = new ObjectMapper();
    for (StandOff thread : StandOff.of(folder, carriers)) {
      spec.commandLine().getOut().println(json.writeValueAsString(thread));
    }
    return Main.DONE;
  }
}
