package org.threadqa.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.uima.UIMAException;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.threadqa.annotator.learning.Tuning;
import org.threadqa.annotator.model.DataSource;
import org.threadqa.annotator.model.ModelWriter;
import org.threadqa.annotator.view.ThreadView;
import org.threadqa.annotator.zones.ZoneTrainer;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.Archive;
import org.threadqa.corpus.ReadOptions;
import org.threadqa.corpus.ThreadCas;
import org.threadqa.corpus.labelled.ZoneSets;
import org.threadqa.corpus.labelled.ZonedThread;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Trains the line classifier of the zone annotator. */
@Subcommand(parent = TrainCommand.class)
@Command(
    name = "zones",
    description = "Trains the classifier of signature and footer lines.",
    footer = {
      "  threadqa train zones --mail archive.mbox --out my-zones",
      "  threadqa train zones reviewed/xmi --mail maildir --out my-zones"
    })
final class TrainZonesCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "DATA", description = "Labelled zones, as evaluate zones reads them.")
  private List<Path> data = new ArrayList<>();

  @Option(
      names = "--mail",
      paramLabel = "INPUT",
      description =
          "Mail without labels. Lines that a sender repeats across threads count as signature.")
  private List<Path> mail = new ArrayList<>();

  @Option(
      names = "--hold-out",
      paramLabel = "DATA",
      description = "Labelled zones kept for testing. Their messages are left out of training.")
  private List<Path> heldOut = new ArrayList<>();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The model folder to write.")
  private Path out;

  @Mixin private LearningOptions learning;

  @Override
  public Integer call() throws UIMAException {
    if (data.isEmpty() && mail.isEmpty()) {
      throw new InputException("Name labelled zones, or mail with --mail.");
    }
    ModelWriter.requireReplaceable(out);
    Tuning tuning = learning.tuning();
    ZoneTrainer trainer = new ZoneTrainer();
    JCas cas = JCasFactory.createJCas();
    readLabelled(heldOut, cas, trainer::holdOut);
    readLabelled(data, cas, trainer::addLabelled);
    int skipped = mail.isEmpty() ? 0 : readMail(cas, trainer);
    trainer
        .train(tuning)
        .data(Stream.concat(data.stream(), mail.stream()).map(DataSource::named).toList())
        .writeTo(out);
    spec.commandLine()
        .getErr()
        .printf("Use the model with --set zones.model=%s%n", Terminal.safe(out.toString()));
    return skipped == 0 ? Main.DONE : Main.SOME_SKIPPED;
  }

  private void readLabelled(List<Path> sets, JCas cas, Consumer<ThreadView> reader) {
    for (Path set : sets) {
      for (ZonedThread thread : ZoneSets.read(set, learning.allReviewed())) {
        thread.fill(cas);
        reader.accept(ThreadView.of(cas));
      }
    }
  }

  /** Returns the number of inputs that could not be read. */
  private int readMail(JCas cas, ZoneTrainer trainer) {
    try (Archive archive = Archive.open(mail, ReadOptions.defaults().withRecovery(false))) {
      for (int i = 0; i < archive.threadCount(); i++) {
        cas.reset();
        ThreadCas.fill(cas, archive.load(i));
        trainer.addUnlabelled(ThreadView.of(cas));
      }
      archive
          .errors()
          .forEach(
              error ->
                  spec.commandLine()
                      .getErr()
                      .println(
                          Terminal.safe("Skipped %s: %s".formatted(error.file(), error.cause()))));
      return archive.errors().size();
    }
  }
}
