package org.threadqa.neural.training;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.learning.Workspace;
import org.threadqa.annotator.model.DataSource;
import org.threadqa.annotator.model.ModelFolder;
import org.threadqa.annotator.summaries.SummaryPair;
import org.threadqa.neural.network.Architecture;
import org.threadqa.neural.summaries.Settings;

/**
 * A training to run.
 *
 * @param base a model to train further, or null to start from random weights
 * @param dev the pairs whose loss chooses the epoch to keep
 * @param data where the pairs and the base came from, for the manifest
 * @param out the model folder to write
 */
public record Job(
    Architecture architecture,
    Settings settings,
    @Nullable ModelFolder base,
    List<SummaryPair> train,
    List<SummaryPair> dev,
    List<DataSource> data,
    Path out) {
  /** Holds the checkpoint and the cached encoder states until the training ends. */
  public Path workFolder() {
    return Workspace.beside(out);
  }
}
