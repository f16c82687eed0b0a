package org.threadqa.pipeline;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.uima.analysis_component.AnalysisComponent;
import org.apache.uima.analysis_engine.TypeOrFeature;
import org.apache.uima.fit.factory.CapabilityFactory;
import org.apache.uima.resource.metadata.Capability;
import org.atteo.classindex.ClassIndex;
import org.threadqa.annotator.Component;
import org.threadqa.cas.InputException;

/** The components on the classpath that have a short name. */
public final class Components {
  private Components() {}

  /** Every class marked {@link Component}, by name. */
  public static SortedMap<String, Class<?>> all() {
    SortedMap<String, Class<?>> components = new TreeMap<>();
    for (Class<?> type : ClassIndex.getAnnotated(Component.class)) {
      Class<?> other = components.put(nameOf(type), type);
      if (other != null && other != type) {
        throw new InputException(
            "%s and %s are both named %s."
                .formatted(other.getName(), type.getName(), nameOf(type)));
      }
    }
    return components;
  }

  /** The methods of a stage, such as {@code naive} and {@code regex} for {@code detector}. */
  public static List<String> methods(String stage) {
    return all().keySet().stream()
        .filter(name -> name.startsWith(stage + "/"))
        .map(name -> name.substring(stage.length() + 1))
        .toList();
  }

  /** The methods of other stages that belong to a method, as detector/sm does to linker/smqa. */
  public static List<String> companions(String name) {
    Component component = find(name).getAnnotation(Component.class);
    return component == null ? List.of() : List.of(component.with());
  }

  /** What a component and its superclasses declare together; uimaFIT reads the class alone. */
  static Optional<Capability> capability(Class<?> component) {
    return Stream.<Class<?>>iterate(component, Objects::nonNull, Class::getSuperclass)
        .map(CapabilityFactory::createCapability)
        .filter(Objects::nonNull)
        .reduce(
            (own, inherited) -> {
              inherited.setInputs(union(inherited.getInputs(), own.getInputs()));
              inherited.setOutputs(union(inherited.getOutputs(), own.getOutputs()));
              return inherited;
            });
  }

  private static TypeOrFeature[] union(TypeOrFeature[] one, TypeOrFeature[] other) {
    return Stream.of(one, other).flatMap(Stream::of).distinct().toArray(TypeOrFeature[]::new);
  }

  static String nameOf(Class<?> type) {
    Component component = type.getAnnotation(Component.class);
    return component == null ? type.getName() : component.value();
  }

  /** The component with this short name or class name. */
  static Class<? extends AnalysisComponent> find(String name) {
    Class<?> type = name.contains(".") ? load(name) : all().get(name);
    if (type == null) {
      throw unknown(name);
    }
    if (!AnalysisComponent.class.isAssignableFrom(type)) {
      throw new InputException("The class %s is not a UIMA analysis component.".formatted(name));
    }
    return type.asSubclass(AnalysisComponent.class);
  }

  private static Class<?> load(String className) {
    try {
      return Class.forName(className, false, Thread.currentThread().getContextClassLoader());
    } catch (ClassNotFoundException | NoClassDefFoundError e) {
      throw new InputException(
          "The class %s is not on the classpath. Add its jar with --classpath."
              .formatted(e.getMessage()),
          e);
    }
  }

  private static InputException unknown(String name) {
    String stage = Step.stageOf(name);
    List<String> methods = methods(stage);
    if (methods.isEmpty() || stage.equals(name)) {
      return new InputException(
          "Unknown component \"%s\". Give a class name, or choose from: %s."
              .formatted(name, String.join(", ", all().keySet())));
    }
    return new InputException(
        "Unknown %s \"%s\". Choose from: %s."
            .formatted(stage, name.substring(stage.length() + 1), String.join(", ", methods)));
  }
}
