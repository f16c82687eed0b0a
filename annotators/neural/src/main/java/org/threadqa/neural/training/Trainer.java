package org.threadqa.neural.training;

import ai.djl.engine.Engine;
import ai.djl.training.GradientCollector;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.threadqa.annotator.model.ModelFolder;
import org.threadqa.annotator.model.ModelWriter;
import org.threadqa.cas.InputException;
import org.threadqa.neural.TextEncoder;
import org.threadqa.neural.network.AdamW;
import org.threadqa.neural.network.Batch;
import org.threadqa.neural.network.Loss;
import org.threadqa.neural.network.Noise;
import org.threadqa.neural.network.Seeds;
import org.threadqa.neural.network.Weights;
import org.threadqa.neural.summaries.Settings;
import org.threadqa.neural.summaries.SummaryModel;
import org.threadqa.neural.training.Checkpoint.Epoch;
import org.threadqa.neural.training.Examples.Example;

/**
 * Trains a summariser and keeps the epoch of least development loss. All chance comes from the seed
 * and the step, so a resumed training ends in the same weights as an unbroken one.
 */
public final class Trainer {
  private static final int STEPS_PER_CHECKPOINT = 500;
  private static final double WARM_UP = 0.03;

  private final Job job;
  private final Settings settings;
  private final SummaryModel model;
  private final Weights weights;
  private final Checkpoint checkpoint;
  private final Progress progress;

  private Trainer(Job job, SummaryModel model, Checkpoint checkpoint, Progress progress) {
    this.job = job;
    this.settings = job.settings();
    this.model = model;
    this.weights = model.network().weights();
    this.checkpoint = checkpoint;
    this.progress = progress;
  }

  /** Runs a job, from its checkpoint if it has one. DJL allows one training at a time in a JVM. */
  public static synchronized void train(Job job, Progress progress) {
    ModelWriter.requireReplaceable(job.out());
    Checkpoint checkpoint = new Checkpoint(job);
    try (SummaryModel model = firstModel(job)) {
      Files.createDirectories(job.workFolder());
      Trainer trainer = new Trainer(job, model, checkpoint, progress);
      TextEncoder encoder = model.encoder();
      try (StateCache cache =
          encoder == null ? null : new StateCache(encoder, checkpoint.statesFile())) {
        trainer.fit(
            new Examples("training", job.train(), model, cache, progress),
            new Examples("development", job.dev(), model, cache, progress));
      }
      trainer.writeBest();
      FileUtils.deleteDirectory(job.workFolder().toFile());
    } catch (IOException e) {
      throw new InputException("Cannot work in %s: %s".formatted(job.workFolder(), e), e);
    }
  }

  private static SummaryModel firstModel(Job job) {
    ModelFolder base = job.base();
    if (base != null) {
      return SummaryModel.load(job.architecture(), base, job.settings());
    }
    SummaryModel model =
        new SummaryModel(job.architecture(), job.settings(), VocabularyBuilder.words(job));
    model.network().weights().randomize(job.settings().seed());
    return model;
  }

  private void fit(Examples train, Examples dev) {
    int batchCount = train.batchCount();
    int steps = settings.epochs() * batchCount;
    try (AdamW optimizer = new AdamW(weights, settings.weightDecay())) {
      if (checkpoint.step() > 0) {
        checkpoint.restore(weights, optimizer.moments());
        progress.log("Resuming at step %d of %d.".formatted(checkpoint.step(), steps));
      }
      log().forEach(progress::log);
      weights.tensors().forEach(weight -> weight.setRequiresGradient(true));
      while (!checkpoint.finished()) {
        int first = checkpoint.epochs().size() * batchCount;
        List<List<Example>> batches = train.batches(random(-1 - first));
        for (List<Example> batch : batches.subList(checkpoint.step() - first, batchCount)) {
          checkpoint.endStep(backpropagate(batch));
          optimizer.update(checkpoint.step(), rate(checkpoint.step(), steps));
          if (checkpoint.step() % STEPS_PER_CHECKPOINT == 0) {
            checkpoint.save(weights, optimizer.moments());
          }
          progress.advance("Training", checkpoint.step(), steps);
        }
        Epoch epoch = checkpoint.endEpoch(batchCount, loss(dev), weights);
        checkpoint.save(weights, optimizer.moments());
        progress.log(epoch.line());
      }
    }
  }

  /** Rises linearly and then falls linearly to nothing. */
  private double rate(int step, int steps) {
    return settings.learningRate() * Math.min(step / (WARM_UP * steps), 1 - (step - 1.0) / steps);
  }

  private Random random(int stream) {
    return Seeds.random(settings.seed(), stream);
  }

  private double backpropagate(List<Example> examples) {
    Random random = random(checkpoint.step());
    Engine engine = Engine.getEngine("PyTorch");
    engine.setRandomSeed(random.nextInt(Integer.MAX_VALUE));
    Noise noise =
        new Noise(true, (float) settings.dropout(), (float) settings.wordDropout(), random);
    try (Batch batch = batch(examples, noise);
        GradientCollector collector = engine.newGradientCollector()) {
      Loss loss = loss(batch, examples);
      double value = loss.summary().getFloat();
      if (!Double.isFinite(value)) {
        throw new InputException("The training diverged. Choose a lower learningRate.");
      }
      collector.backward(loss.summary().add(batch.scale(loss.salience(), settings.salience())));
      return value;
    }
  }

  private double loss(Examples dev) {
    double sum = 0;
    long words = 0;
    for (List<Example> examples : dev.batches(new Random(0))) {
      try (Batch batch = batch(examples, Noise.NONE)) {
        Loss loss = loss(batch, examples);
        sum += loss.summary().getFloat() * loss.words();
        words += loss.words();
      }
    }
    return sum / words;
  }

  private Loss loss(Batch batch, List<Example> examples) {
    return Loss.of(model.network(), batch, examples.stream().map(Example::target).toList());
  }

  private Batch batch(List<Example> examples, Noise noise) {
    return new Batch(weights, examples.stream().map(Example::input).toList(), noise);
  }

  private List<String> log() {
    return Stream.concat(
            Stream.of(Checkpoint.LOG_HEADER), checkpoint.epochs().stream().map(Epoch::line))
        .toList();
  }

  private void writeBest() {
    weights.tensors().forEach(weight -> weight.setRequiresGradient(false));
    weights.decode(checkpoint.bestWeights());
    model
        .writer()
        .data(job.data())
        .score("devLoss", checkpoint.bestEpoch().dev())
        .score("epoch", checkpoint.bestEpoch().number())
        .lines("loss.tsv", log())
        .writeTo(job.out());
  }
}
