package org.threadqa.spark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerExecutorRemoved;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.ReadOptions;
import org.threadqa.pipeline.Pipeline;
import org.threadqa.pipeline.output.Format;
import org.threadqa.pipeline.run.Cluster;
import org.threadqa.pipeline.run.RunOptions;
import org.threadqa.pipeline.run.RunOptions.Existing;
import org.threadqa.pipeline.run.RunReport;
import org.threadqa.pipeline.run.Runner;

class SparkRunTest {
  private static final Path SAMPLES = Path.of("../../corpora/samples");
  private static final Pipeline PIPELINE = Pipeline.load("fast");
  private static final Runner.Progress SILENT = (done, total) -> {};

  @TempDir static Path scratch;
  private static Path input;
  private static RunReport localReport;
  private static Map<String, String> localFiles;

  @TempDir Path out;

  /** A file system of another scheme, which stands in for HDFS. */
  public static final class Remote extends Storage.PlainFiles {
    /** How many more files it takes. */
    static final AtomicInteger SPACE = new AtomicInteger();

    @Override
    public void moveFromLocalFile(org.apache.hadoop.fs.Path from, org.apache.hadoop.fs.Path to)
        throws IOException {
      if (SPACE.decrementAndGet() < 0) {
        throw new IOException("No space left");
      }
      Files.move(Path.of(from.toUri()), pathToFile(to).toPath());
    }

    @Override
    public URI getUri() {
      return URI.create("remote:///");
    }
  }

  @BeforeAll
  static void runLocally() throws IOException, InterruptedException {
    input = scratch.resolve("in");
    PathUtils.copyDirectory(SAMPLES, input);
    Files.writeString(input.resolve("broken.eml"), "");
    Files.copy(input.resolve("office/keys-1.eml"), input.resolve("support/17.host:2,S"));
    for (String name : List.of("ben", "cleo")) {
      Files.writeString(
          input.resolve(name + ".eml"),
          """
          From: %s@example.org
          To: ana@example.org
          Subject: Re: Ladder

          It is in the shed.

          On 4 Mar 2024, at 09:00, Ana Reyes wrote:
          > Where is the ladder?
          """
              .formatted(name));
    }
    Path local = scratch.resolve("local");
    localReport = Runner.run(PIPELINE, List.of(input), options(local, Existing.REFUSE));
    localFiles = files(local);
  }

  @Test
  void twoExecutorsGiveTheLocalOutputThoughOneIsKilled() throws IOException {
    Path home = Path.of(System.getenv("SPARK_HOME"));
    Files.createDirectories(home.resolve("jars"));
    Files.writeString(home.resolve("RELEASE"), "");
    AtomicBoolean killed = new AtomicBoolean();
    AtomicBoolean missed = new AtomicBoolean();
    RunReport report;
    try (JavaSparkContext spark = start("local-cluster[2,1,1024]")) {
      spark
          .sc()
          .addSparkListener(
              new SparkListener() {
                @Override
                public void onExecutorRemoved(SparkListenerExecutorRemoved removal) {
                  missed.set(true);
                }
              });
      report =
          run(
              spark,
              input.toString(),
              out.toString(),
              Existing.REFUSE,
              (done, total) -> {
                if (done > 0 && done < total && killed.compareAndSet(false, true)) {
                  ProcessHandle.current().children().findFirst().orElseThrow().destroyForcibly();
                }
              });
      assertThat(missed).isTrue();
    }

    assertThat(files(out)).containsKeys("threads.jsonl", "errors.jsonl").isEqualTo(localFiles);
    assertThat(report.counts()).isEqualTo(localReport.counts());
    assertThat(report.messages()).isEqualTo(localReport.messages());
    // The samples forward one message, and two files quote another.
    assertThat(report.messages().recovered()).isEqualTo(2);
  }

  @Test
  void resumesOnAnyFileSystemOfHadoopWithThePiecesThatAreMissing() throws IOException {
    String from = "remote:" + input;
    String to = "remote:" + out;
    List<Long> reported = Collections.synchronizedList(new ArrayList<>());
    try (JavaSparkContext spark = start("local[1]")) {
      Remote.SPACE.set(localFiles.size() / 2);
      assertThatThrownBy(() -> run(spark, from, to, Existing.REFUSE, SILENT))
          .hasRootCauseMessage("No space left");
    }
    assertThat(out.resolve("threads.jsonl")).doesNotExist();

    Remote.SPACE.set(Integer.MAX_VALUE);
    try (JavaSparkContext spark = start("local[2]")) {
      assertThatThrownBy(() -> run(spark, from, to, Existing.REFUSE, SILENT))
          .hasMessageContaining("holds an earlier run");
      assertThatThrownBy(() -> run(spark, from + "/office", to, Existing.RESUME, SILENT))
          .hasMessageContaining("an input file was added");
      run(spark, from, to, Existing.RESUME, (done, total) -> reported.add(done));
    }

    assertThat(reported).isNotEmpty().doesNotContain(0L);
    Map<String, String> written = files(out);
    written.replaceAll((name, content) -> content.replace("remote:/", "/"));
    assertThat(written).isEqualTo(localFiles);
  }

  @Test
  void keepsTextAwayFromTheDriver() throws IOException {
    Path log =
        Files.writeString(scratch.resolve("log.txt"), "> A long line of a log.\n".repeat(20_000));
    AtomicLong toDriver = new AtomicLong();
    try (JavaSparkContext spark = start("local[2]")) {
      spark
          .sc()
          .addSparkListener(
              new SparkListener() {
                @Override
                public void onTaskEnd(SparkListenerTaskEnd end) {
                  toDriver.addAndGet(end.taskMetrics().resultSize());
                }
              });
      run(spark, log.toString(), out.toString(), Existing.REFUSE, SILENT);
    }

    assertThat(toDriver.get()).isBetween(1L, Files.size(log) / 10);
  }

  @Test
  void refusesUnfitInputAndFoldersAndChangesNothing() throws IOException {
    Path notes = Files.writeString(out.resolve("notes.pdf"), "%PDF");
    String fresh = out.resolve("fresh").toString();
    try (JavaSparkContext spark = start("local[1]")) {
      assertThatThrownBy(
              () -> run(spark, input.toString(), out.toString(), Existing.OVERWRITE, SILENT))
          .hasMessageContaining("is not the output of a run");
      assertThatThrownBy(() -> run(spark, "remote:" + fresh, fresh, Existing.REFUSE, SILENT))
          .hasMessage("remote:" + fresh + ": No such file or folder.");
      assertThatThrownBy(() -> run(spark, out.toString(), fresh, Existing.REFUSE, SILENT))
          .rootCause()
          .isInstanceOf(InputException.class)
          .hasMessageContaining("No mail or forum posts");
    }
    assertThat(out.toFile().listFiles()).containsExactly(notes.toFile());
  }

  @Test
  void keepsAnInputAmongTheResultsAndResultsThatItCannotResume() throws IOException {
    Files.createFile(out.resolve(".threadqa-output"));
    Path mail = Files.createDirectory(out.resolve("xmi")).resolve("note.txt");
    Files.writeString(mail, "Who has the keys?");
    try (JavaSparkContext spark = start("local[1]")) {
      for (String scheme : List.of("", "remote:")) {
        String folder = scheme + out;
        assertThatThrownBy(() -> run(spark, scheme + mail, folder, Existing.OVERWRITE, SILENT))
            .hasMessageContaining("lies among the results");
        assertThatThrownBy(() -> run(spark, input.toString(), folder, Existing.RESUME, SILENT))
            .hasMessageContaining("neither run.json nor a checkpoint");
      }
    }
    assertThat(mail).hasContent("Who has the keys?");
  }

  private static JavaSparkContext start(String master) {
    SparkConf settings =
        SparkCluster.settings(master)
            .set(Threads.PIECE_MESSAGES, "6")
            .set("spark.hadoop.fs.remote.impl", Remote.class.getName())
            .set("spark.executor.extraJavaOptions", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
    return new JavaSparkContext(settings);
  }

  private static RunReport run(
      JavaSparkContext spark, String input, String out, Existing existing, Runner.Progress progress)
      throws IOException {
    Cluster.Job job =
        new Cluster.Job(
            PIPELINE, List.of(input), ReadOptions.defaults(), out, options(Path.of(out), existing));
    return new SparkRun(spark, job).run(progress);
  }

  private static RunOptions options(Path out, Existing existing) {
    return new RunOptions(out, EnumSet.allOf(Format.class), 2, Duration.ofMinutes(5), existing);
  }

  /** The content of each file but run.json, which holds times. */
  private static Map<String, String> files(Path folder) throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        files.put(folder.relativize(file).toString(), Files.readString(file, ISO_8859_1));
      }
    }
    assertThat(files.remove("run.json")).isNotNull();
    return files;
  }
}
