package org.threadqa.spark;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.apache.commons.io.file.PathUtils;
import org.apache.spark.SparkEnv;
import org.apache.spark.util.Utils;
import org.threadqa.corpus.Archive;
import org.threadqa.corpus.Fate;
import org.threadqa.pipeline.Pipeline;
import org.threadqa.pipeline.output.Format;
import org.threadqa.pipeline.output.Json;
import org.threadqa.pipeline.output.OutputFolder;
import org.threadqa.pipeline.run.Fingerprint;
import org.threadqa.pipeline.run.Pieces;
import org.threadqa.pipeline.run.RunOptions;

/**
 * The executors' part of a run. A task runs the local code in a scratch folder and then moves the
 * files to the output, so that it can die or run twice without harm.
 */
record Analysis(Pipeline pipeline, Set<Format> formats, Duration timeout, SharedFolder out)
    implements Serializable {
  /**
   * A finished piece.
   *
   * @param folder where in the output folder its additions to the shared files wait
   */
  record Done(Stretch stretch, String folder, Pieces.Summary summary) implements Serializable {}

  Done analyze(Piece piece) throws IOException, InterruptedException {
    out.requireVisible();
    try (Scratch scratch = new Scratch();
        Archive archive = piece.archive()) {
      Pieces.Summary summary = Pieces.analyze(pipeline, archive, options(scratch));
      Done done =
          new Done(piece.stretch(), OutputFolder.PARTIAL + "/" + UUID.randomUUID(), summary);
      Path additions = scratch.folder.resolve(OutputFolder.PARTIAL);
      if (Files.exists(additions)) {
        out.moveIn(additions, done.folder());
      }
      out.moveIn(scratch.folder, ".");
      out.write(piece.stretch().receipt(), Json.MAPPER.writeValueAsBytes(done));
      return done;
    }
  }

  void join(List<Done> pieces, List<Fate> unread, Fingerprint fingerprint) throws IOException {
    try (Scratch scratch = new Scratch()) {
      Pieces.join(
          pipeline,
          unread,
          fingerprint,
          options(scratch),
          journal -> {
            for (Done piece : pieces) {
              for (String name : piece.summary().additions()) {
                out.copyOut(piece.folder() + "/" + name, journal.stream(name));
              }
            }
          });
      out.moveIn(scratch.folder, ".");
    }
  }

  /** Spark runs one task on each core, so a task has one worker. */
  private RunOptions options(Scratch scratch) {
    return new RunOptions(scratch.folder, formats, 1, timeout, RunOptions.Existing.REFUSE);
  }

  /** It lies among Spark's own files, which Spark deletes even after an executor is killed. */
  private static final class Scratch implements AutoCloseable {
    private final Path folder;

    Scratch() throws IOException {
      folder =
          Files.createTempDirectory(Path.of(Utils.getLocalDir(SparkEnv.get().conf())), "threadqa");
    }

    @Override
    public void close() throws IOException {
      PathUtils.deleteDirectory(folder);
    }
  }
}
