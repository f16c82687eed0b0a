package org.threadqa.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.threadqa.annotator.learning.LinearModel;
import org.threadqa.annotator.learning.ripper.RuleList;
import org.threadqa.annotator.model.DataSource;
import org.threadqa.annotator.model.Manifest;
import org.threadqa.annotator.model.ModelFolder;
import org.threadqa.annotator.model.ModelWriter;
import org.threadqa.cas.InputException;
import org.threadqa.cas.checks.Checks;
import org.threadqa.corpus.Archive;
import org.threadqa.corpus.MailThread;
import org.threadqa.corpus.ReadOptions;
import org.threadqa.corpus.ThreadCas;
import org.threadqa.pipeline.Engine;
import org.threadqa.pipeline.Pipeline;

/**
 * Gives our parsers damaged files, which must end in a result or an {@link InputException}. The
 * build tries a few; {@code -Dmutations=100000} is the full run, and {@code -Dseed} varies it.
 */
class MutationTest {
  private static final int MUTATIONS = Integer.getInteger("mutations", 200);
  private static final long SEED = Long.getLong("seed", 1);
  private static final Duration HANG = Duration.ofMinutes(1);
  private static final Path CASES = Path.of("src/test/resources/cases");

  @TempDir Path folder;

  @Test
  void mboxSplitting() throws Exception {
    survives(
        "mbox",
        mail(".mbox"),
        bytes -> {
          try (Archive archive = open("a.mbox", bytes)) {
            assertThat(archive.counts().read() + archive.counts().recovered())
                .isEqualTo(threads(archive).mapToInt(t -> t.messages().size()).sum());
            // This is how the reader words an exception that it did not expect.
            assertThat(archive.errors())
                .noneMatch(error -> error.cause().startsWith("It is damaged"));
          } catch (InputException e) {
            assertThat(e).hasMessageNotContaining("It is damaged");
            throw e;
          }
        });
  }

  @Test
  void tablesAndForumDumps() throws Exception {
    List<String> samples =
        List.of(
            "id,parent,from,date,subject,body\n1,,a@example.org,25/03/2024 9:00,Keys,\"Where?\"\n2,1,Ben,,,Here.\n",
            """
    {"id": 1, "title": "Keys", "body": "Where?", "answers": [{"html": "<p>Here.</p>", "date": 1709542800}]}
    """,
            """
    <posts><row Id="1" PostTypeId="1" CreationDate="2024-03-04T09:00:00.000" Title="Keys"
    Body="&lt;blockquote>Where?&lt;/blockquote>&lt;pre>a&lt;/pre>"/></posts>
    """);
    survives(
        "table",
        samples,
        bytes -> {
          try (Archive archive = open("a.csv", bytes)) {
            assertThat(archive.counts().read() + archive.counts().recovered())
                .isEqualTo(threads(archive).mapToInt(t -> t.messages().size()).sum());
          }
        });
  }

  @Test
  void zoning() throws Exception {
    try (Engine engine = Pipeline.of("zones", "segments").createEngine()) {
      JCas cas = engine.newCas();
      survives(
          "zones",
          mail(".mbox", ".eml"),
          bytes -> {
            try (Archive archive = open("a", bytes)) {
              threads(archive)
                  .forEach(
                      thread -> {
                        cas.reset();
                        ThreadCas.fill(cas, thread);
                        engine.process(cas);
                        assertThat(Checks.problems(cas)).isEmpty();
                      });
            }
          });
    }
  }

  @Test
  void pipelineFiles() throws Exception {
    Files.writeString(folder.resolve("base.yaml"), "components: [zones, segments]\n");
    List<String> samples =
        List.of(
            """
        description: Questions only.
        components:
          - zones
          - segments: {tokenizeQuotes: false}
        """,
            """
        components:
          - include: base.yaml
          - detector/naive
          - linker/heuristic:
              threshold: 0.6
        """);
    Path file = folder.resolve("pipeline.yaml");
    survives(
        "pipeline", samples, bytes -> Pipeline.load(Files.write(file, bytes).toString()).check());
  }

  @Test
  void modelManifests() throws Exception {
    new ModelWriter("detector/learned", new Tuning(0.5))
        .data(List.of(new DataSource("mail", "00")))
        .score("f1", 0.9)
        .lines("weights.tsv", List.of("first\twho\t1.5"))
        .writeTo(folder);
    Path manifest = folder.resolve(Manifest.FILE);
    survives(
        "manifest",
        List.of(Files.readString(manifest)),
        bytes -> {
          Files.write(manifest, bytes);
          ModelFolder model = ModelFolder.open(folder).expect("detector/learned");
          assertThat(model.settings(Tuning.class)).isNotNull();
          LinearModel.read(model, "weights.tsv");
        });
  }

  @Test
  void linearWeights() throws Exception {
    survives(
        "weights",
        List.of("(bias)\t\t-0.25\nfirst\twho\t1.5\nlength\t\t2.0E-4\n"),
        bytes ->
            assertThat(
                    LinearModel.read(signed("weights.tsv", bytes), "weights.tsv")
                        .probability(List.of()))
                .isBetween(0.0, 1.0));
  }

  @Test
  void ruleLists() throws Exception {
    survives(
        "rules",
        List.of("if first = who\tand length <= 12\tthen 0.9\nif last != ?\tthen 0.2\nelse 0.1\n"),
        bytes ->
            assertThat(RuleList.read(signed(RuleList.FILE, bytes)).match(List.of()).chance())
                .isBetween(0.0, 1.0));
  }

  /** The settings of a made-up model. */
  record Tuning(double threshold) {}

  /** A model whose manifest vouches for this file, so that the damage gets past the checksum. */
  private ModelFolder signed(String name, byte[] content) throws IOException {
    Files.write(folder.resolve(name), content);
    Files.writeString(
        folder.resolve(Manifest.FILE),
        """
        {"format": %d, "method": "m", "settings": {}, "data": [], "scores": {}, "files": {"%s": "%s"}}
        """
            .formatted(Manifest.FORMAT, name, DigestUtils.sha256Hex(content)));
    return ModelFolder.open(folder);
  }

  private static void survives(String name, List<String> samples, IOConsumer<byte[]> parser)
      throws IOException, InterruptedException {
    AtomicReference<byte[]> current = new AtomicReference<>();
    FutureTask<Integer> run =
        new FutureTask<>(() -> refusals(new Mutator(samples, SEED), current, parser));
    Thread thread = new Thread(run);
    thread.setDaemon(true);
    thread.start();
    byte[] seen;
    do {
      seen = current.get();
      thread.join(HANG.toMillis());
    } while (thread.isAlive() && current.get() != seen);
    try {
      int refused = run.get(0, TimeUnit.SECONDS);
      System.out.printf("%s: %d inputs, %d refused%n", name, MUTATIONS, refused);
      assertThat(refused).isLessThan(MUTATIONS);
    } catch (ExecutionException | TimeoutException e) {
      Path kept = Files.write(Path.of("target", "mutant-" + name), current.get());
      throw new AssertionError("The input in " + kept + " fails.", e);
    }
  }

  private static int refusals(
      Mutator mutator, AtomicReference<byte[]> current, IOConsumer<byte[]> parser)
      throws IOException {
    int refused = 0;
    for (int i = 0; i < MUTATIONS; i++) {
      current.set(mutator.next());
      try {
        parser.accept(current.get());
      } catch (InputException e) {
        refused++;
      }
    }
    return refused;
  }

  private static Archive open(String name, byte[] bytes) {
    return Archive.ofBytes(name, bytes, ReadOptions.defaults().withWorkers(1));
  }

  private static Stream<MailThread> threads(Archive archive) {
    return IntStream.range(0, archive.threadCount()).mapToObj(archive::load);
  }

  private static List<String> mail(String... extensions) throws IOException {
    List<String> samples = new ArrayList<>();
    try (Stream<Path> files = Files.walk(CASES)) {
      for (Path file : files.sorted().toList()) {
        if (Stream.of(extensions).anyMatch(file.toString()::endsWith)) {
          samples.add(Files.readString(file, ISO_8859_1));
        }
      }
    }
    return samples;
  }
}
