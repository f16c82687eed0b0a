package org.threadqa.neural.answers;

import org.threadqa.annotator.answers.ranker.Screen;
import org.threadqa.annotator.model.ModelFolder;
import org.threadqa.neural.encoder.FeatureColumns;
import org.threadqa.neural.encoder.Int8Network;

/** The parts of the neural linker, in the order in which they work. */
record LinkerModel(
    Screen screen, FeatureColumns columns, Int8Network network, Calibration calibration) {
  static final String METHOD = "linker/neural";

  static LinkerModel read(ModelFolder folder) {
    return new LinkerModel(
        Screen.read(folder),
        FeatureColumns.read(folder),
        Int8Network.read(folder),
        Calibration.read(folder));
  }
}
