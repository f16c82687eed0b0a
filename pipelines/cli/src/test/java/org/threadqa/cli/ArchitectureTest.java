package org.threadqa.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;

import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import java.io.ObjectInputStream;
import org.apache.uima.analysis_component.AnalysisComponent;
import org.threadqa.annotator.Component;

@AnalyzeClasses(packages = "org.threadqa", importOptions = ImportOption.DoNotIncludeTests.class)
class ArchitectureTest {
  @ArchTest
  static final ArchRule DATA_FLOWS_ONE_WAY =
      layeredArchitecture()
          .consideringOnlyDependenciesInLayers()
          .layer("types")
          .definedBy(
              "org.threadqa.type..",
              "org.threadqa.cas..",
              "org.threadqa.text..",
              "org.threadqa.quoting..")
          .layer("corpora")
          .definedBy("org.threadqa.corpus..")
          .layer("annotators")
          .definedBy("org.threadqa.annotator..")
          .layer("neural")
          .definedBy("org.threadqa.neural..")
          .layer("pipelines")
          .definedBy("org.threadqa.pipeline..")
          .layer("cli")
          .definedBy("org.threadqa.cli..")
          .whereLayer("types")
          .mayNotAccessAnyLayer()
          .whereLayer("corpora")
          .mayOnlyAccessLayers("types")
          .whereLayer("annotators")
          .mayOnlyAccessLayers("types")
          .whereLayer("neural")
          .mayOnlyAccessLayers("types", "annotators")
          .whereLayer("cli")
          .mayNotBeAccessedByAnyLayer();

  @ArchTest
  static final ArchRule ONLY_CORPORA_KNOW_MAIL_FORMATS =
      noClasses()
          .that()
          .resideOutsideOfPackage("org.threadqa.corpus..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage("org.apache.james..", "org.apache.poi..", "com.pff..");

  @ArchTest
  static final ArchRule ONLY_NEURAL_CODE_LOADS_NATIVE_MODELS =
      noClasses()
          .that()
          .resideOutsideOfPackage("org.threadqa.neural..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage("ai.djl..", "ai.onnxruntime..");

  @ArchTest
  static final ArchRule VIEWS_OF_THE_CAS_KNOW_NO_ANNOTATOR =
      noClasses()
          .that()
          .resideInAPackage("org.threadqa.annotator.view..")
          .should()
          .dependOnClassesThat(assignableTo(AnalysisComponent.class));

  @ArchTest
  static final ArchRule COMPONENTS_ARE_PUBLIC_ENGINES =
      classes()
          .that()
          .areAnnotatedWith(Component.class)
          .should()
          .bePublic()
          .andShould()
          .beAssignableTo(AnalysisComponent.class);

  @ArchTest
  static final ArchRule ONLY_THE_COMMAND_PRINTS_OR_EXITS =
      noClasses()
          .that()
          .resideOutsideOfPackage("org.threadqa.cli..")
          .should(ACCESS_STANDARD_STREAMS)
          .orShould()
          .callMethod(System.class, "exit", int.class);

  @ArchTest
  static final ArchRule NOTHING_CONNECTS_OUT =
      noClasses()
          .should()
          .dependOnClassesThat()
          .haveNameMatching(
              "java\\.net\\.(Socket|DatagramSocket|http\\..*)|java\\.nio\\.channels\\.SocketChannel");

  /** A model or a corpus may come from a stranger. */
  @ArchTest
  static final ArchRule NOTHING_IS_JAVA_DESERIALISED =
      noClasses().should().dependOnClassesThat().areAssignableTo(ObjectInputStream.class);
}
