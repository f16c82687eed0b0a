package org.threadqa.pipeline.run;

import java.io.IOException;
import java.util.List;
import org.threadqa.corpus.Fate;
import org.threadqa.pipeline.output.Output;
import org.threadqa.pipeline.output.OutputFolder;

/** What one thread adds to the run. */
record Outcome(Output output, Tally tally) {
  /** A line of errors.jsonl: a ReadError's fields, and the thread's id. */
  private record Skipped(String file, long position, String cause, String thread) {}

  /** A thread that has failed, whose messages are these. */
  static Outcome skipped(List<Fate> messages, String cause) throws IOException {
    Fate first = messages.get(0);
    Output output = new Output();
    output.appendJson(
        OutputFolder.ERRORS, new Skipped(first.file(), first.position(), cause, first.thread()));
    return new Outcome(output, Tally.FAILURE)
        .accountingFor(
            messages.stream()
                .map(
                    fate ->
                        new Fate(
                            fate.file(),
                            fate.position(),
                            Fate.Status.SKIPPED,
                            fate.id(),
                            "",
                            fate.thread(),
                            cause))
                .toList());
  }

  Outcome accountingFor(List<Fate> messages) throws IOException {
    for (Fate fate : messages) {
      output.appendJson(OutputFolder.INPUTS, fate);
    }
    return this;
  }
}
