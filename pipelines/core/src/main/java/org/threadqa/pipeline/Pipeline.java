package org.threadqa.pipeline;

import static java.util.stream.Collectors.joining;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.threadqa.annotator.learning.TrainedBy;
import org.threadqa.annotator.model.ModelFolder;
import org.threadqa.cas.InputException;

/**
 * An ordered list of components. It is immutable: each change gives a new pipeline. Where a method
 * takes a component, it may be a full name ({@code linker/ranker}) or a stage ({@code linker}).
 *
 * @param description one line on what the pipeline is for
 */
public record Pipeline(String description, List<Step> steps) implements Serializable {
  /** The pipelines that come with threadqa. */
  public static final List<String> PRESETS = List.of("default", "fast", "paper");

  public Pipeline {
    steps = List.copyOf(steps);
  }

  /** A preset by name, a YAML pipeline file, or a UIMA descriptor ending in {@code .xml}. */
  public static Pipeline load(String nameOrFile) {
    return PipelineFile.load(nameOrFile);
  }

  /** Exactly these components, by short name or class name. */
  public static Pipeline of(String... components) {
    return new Pipeline("", Stream.of(components).map(Step::of).toList());
  }

  /** As {@link #with(Step)}. If the component is there already, its parameters are kept. */
  public Pipeline with(String component) {
    Step step = Step.of(component);
    return has(step.name()) ? this : with(step);
  }

  /**
   * Puts a step in the place of the one of its stage, or else adds it, and brings in what it needs.
   */
  public Pipeline with(Step step) {
    List<Step> changed = new ArrayList<>(steps);
    List<Step> replaced = steps.stream().filter(old -> old.stage().equals(step.stage())).toList();
    int index =
        replaced.isEmpty()
            ? firstIndex(later -> Needs.feeds(step, later))
            : steps.indexOf(replaced.get(0));
    changed.removeAll(replaced);
    changed.add(index, step);
    Needs.supply(changed, index);
    return new Pipeline(description, changed);
  }

  /** As {@link #with(String)}, together with the methods of other stages that define this one. */
  public Pipeline withMethod(String method) {
    Pipeline changed = this;
    for (String companion : Components.companions(method)) {
      changed = changed.with(companion);
    }
    return changed.with(method);
  }

  /**
   * Sets a parameter of a component. Text is converted to the parameter's type. A stage's model
   * brings in the method that reads it.
   */
  public Pipeline set(String component, String parameter, Object value) {
    Step old = steps.get(indexOf(component));
    if (parameter.equals(TrainedBy.MODEL)
        && component.equals(old.stage())
        && !component.equals(old.name())) {
      String method = ModelFolder.open(Path.of(value.toString())).manifest().method();
      if (Step.stageOf(method).equals(component)
          && !method.equals(old.name())
          && Components.all().containsKey(method)) {
        return with(method).set(component, parameter, value);
      }
    }
    return new Pipeline(
        description,
        steps.stream()
            .map(step -> step.isCalled(component) ? step.set(parameter, value) : step)
            .toList());
  }

  public boolean has(String component) {
    return steps.stream().anyMatch(step -> step.isCalled(component));
  }

  /** Whether it has a component with this parameter. */
  public boolean takes(String component, String parameter) {
    return steps.stream()
        .filter(step -> step.isCalled(component))
        .flatMap(step -> step.declarations().stream())
        .anyMatch(declared -> declared.getName().equals(parameter));
  }

  /** The steps before a component. */
  public Pipeline before(String component) {
    return new Pipeline(description, steps.subList(0, indexOf(component)));
  }

  /** The steps up to a component, itself included. */
  public Pipeline through(String component) {
    return new Pipeline(description, steps.subList(0, indexOf(component) + 1));
  }

  /** A component and the steps after it. */
  public Pipeline from(String component) {
    return new Pipeline(description, steps.subList(indexOf(component), steps.size()));
  }

  /** All steps but a component, whether or not it is there. */
  public Pipeline without(String component) {
    return new Pipeline(
        description, steps.stream().filter(step -> !step.isCalled(component)).toList());
  }

  /** This pipeline, if each step gets the inputs and the parameters that it declares. */
  public Pipeline check() {
    Needs.check(steps);
    return this;
  }

  /** A UIMA aggregate with the type system inside, for any way of running UIMA. */
  public AnalysisEngineDescription toDescriptor() {
    return Descriptors.aggregate(this);
  }

  /** Starts the components. It does not {@link #check}, so part of a pipeline can run alone. */
  public Engine createEngine() {
    return new Engine(steps);
  }

  private int indexOf(String component) {
    int index = firstIndex(step -> step.isCalled(component));
    if (index == steps.size()) {
      throw new InputException(
          "The pipeline has no component \"%s\". It has: %s."
              .formatted(component, steps.stream().map(Step::name).collect(joining(", "))));
    }
    return index;
  }

  /** The index of the first step that matches, or the number of steps. */
  private int firstIndex(Predicate<Step> matches) {
    return (int) steps.stream().takeWhile(matches.negate()).count();
  }
}
