package org.threadqa.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.learning.TrainedBy;
import org.threadqa.cas.InputException;
import org.threadqa.pipeline.Components;
import org.threadqa.pipeline.Pipeline;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose and adjust a pipeline. Commands take them as a mixin. */
final class PipelineOptions {
  private static final Pattern SETTING = Pattern.compile("([^=]+)\\.([^=.]+)=(.*)", Pattern.DOTALL);

  @Option(
      names = "--pipeline",
      paramLabel = "NAME|FILE",
      completionCandidates = Presets.class,
      description = "A preset (${COMPLETION-CANDIDATES}), a YAML file or a UIMA descriptor.")
  private @Nullable String name;

  @Option(
      names = "--detector",
      paramLabel = "METHOD",
      completionCandidates = Detectors.class,
      description = "Finds questions with: ${COMPLETION-CANDIDATES}.")
  private @Nullable String detector;

  @Option(
      names = "--linker",
      paramLabel = "METHOD",
      completionCandidates = Linkers.class,
      description = "Finds answers with: ${COMPLETION-CANDIDATES}.")
  private @Nullable String linker;

  @Option(
      names = "--summarizer",
      paramLabel = "METHOD",
      completionCandidates = Summarizers.class,
      description = "Shortens questions with: ${COMPLETION-CANDIDATES}.")
  private @Nullable String summarizer;

  @Option(
      names = "--set",
      paramLabel = "COMPONENT.PARAMETER=VALUE",
      description = "Overrides a parameter, as in linker.threshold=0.6. May be repeated.")
  private List<String> settings = new ArrayList<>();

  @Mixin private ClasspathOption classpath = new ClasspathOption();

  /** The chosen pipeline, with its needs checked. */
  Pipeline pipeline() {
    classpath.apply();
    return adjust(Pipeline.load(requireNonNullElse(name, "default")));
  }

  /** Whether any option but --classpath was given. */
  boolean isGiven() {
    return Stream.of(name, detector, linker, summarizer).anyMatch(Objects::nonNull)
        || !settings.isEmpty();
  }

  /** A pipeline with the chosen methods and values, and with its needs checked. */
  Pipeline adjust(Pipeline base) {
    Pipeline pipeline = swap(base, "detector", detector);
    // A detector that the user names wins over the one that a linker would bring.
    pipeline =
        detector == null && linker != null
            ? pipeline.withMethod("linker/" + linker)
            : swap(pipeline, "linker", linker);
    pipeline = swap(pipeline, "summarizer", summarizer);
    // Models come first, since each may bring in the method that takes the other parameters.
    for (String setting :
        settings.stream()
            .sorted(Comparator.comparing(any -> !any.contains("." + TrainedBy.MODEL + "=")))
            .toList()) {
      Matcher parts = SETTING.matcher(setting);
      if (!parts.matches()) {
        throw new InputException(
            "--set takes COMPONENT.PARAMETER=VALUE, not \"%s\".".formatted(setting));
      }
      pipeline = pipeline.set(parts.group(1), parts.group(2), parts.group(3));
    }
    return pipeline.check();
  }

  private static Pipeline swap(Pipeline pipeline, String stage, @Nullable String method) {
    return method == null ? pipeline : pipeline.with(stage + "/" + method);
  }

  /** The presets, for help and completion. */
  static final class Presets implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Pipeline.PRESETS.iterator();
    }
  }

  /** A stage's methods, for help and completion. */
  private abstract static class Methods implements Iterable<String> {
    private final String stage;

    Methods(String stage) {
      this.stage = stage;
    }

    @Override
    public Iterator<String> iterator() {
      return Components.methods(stage).iterator();
    }
  }

  static final class Detectors extends Methods {
    Detectors() {
      super("detector");
    }
  }

  static final class Linkers extends Methods {
    Linkers() {
      super("linker");
    }
  }

  static final class Summarizers extends Methods {
    Summarizers() {
      super("summarizer");
    }
  }
}
