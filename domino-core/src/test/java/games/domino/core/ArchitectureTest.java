package games.domino.core;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Timer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String CORE = "games.domino.core";
  private static final String INTERNAL = CORE + ".internal";
  private static final String KIT = CORE + ".testkit";

  private static final JavaClasses LIBRARY =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages(CORE);

  @Test
  void eachPackageUsesOnlyThoseBelowIt() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .ensureAllClassesAreContainedInArchitecture()
        .layer("internal")
        .definedBy(INTERNAL + "..")
        .layer("values")
        .definedBy(CORE)
        .layer("search")
        .definedBy(CORE + ".search..")
        .layer("player")
        .definedBy(CORE + ".player..")
        .whereLayer("values")
        .mayOnlyBeAccessedByLayers("search", "player")
        .whereLayer("search")
        .mayOnlyBeAccessedByLayers("player")
        .whereLayer("player")
        .mayNotBeAccessedByAnyLayer()
        .check(LIBRARY);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("games.domino.(**)").should().beFreeOfCycles().check(LIBRARY);
  }

  @Test
  void theLibraryNeedsOnlyTheJdkGuavaAndAnnotations() {
    classes()
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            CORE + "..",
            "java..",
            "com.google.common..",
            "com.google.errorprone.annotations..",
            "org.jspecify..")
        .check(LIBRARY);
  }

  @Test
  void theLibraryDoesNoInputOrOutputAndStartsNoThread() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "java.io..",
            "java.nio..",
            "java.net..",
            "java.util.logging..",
            "java.util.concurrent",
            "com.google.common.io..",
            "com.google.common.util.concurrent..")
        .orShould()
        .dependOnClassesThat()
        .belongToAnyOf(Runtime.class, ProcessBuilder.class, Timer.class)
        .orShould()
        .callConstructorWhere(target(owner(assignableTo(Thread.class))))
        .orShould()
        .callMethodWhere(target(nameMatching("parallel.*")))
        .check(LIBRARY);
  }

  @Test
  void noPublicSignatureMentionsAnInternalTypeOrGuava() {
    List<String> signatures = new ArrayList<>();
    for (JavaClass type : LIBRARY) {
      if (type.getModifiers().contains(JavaModifier.PUBLIC)
          && !type.getPackageName().endsWith(".internal")) {
        Class<?> exported = type.reflect();
        signatures.add(
            exported.getGenericSuperclass() + Arrays.toString(exported.getGenericInterfaces()));
        Stream.of(exported.getMethods()).map(Method::toGenericString).forEach(signatures::add);
        Stream.of(exported.getConstructors())
            .map(Constructor::toGenericString)
            .forEach(signatures::add);
        Stream.of(exported.getFields()).map(Field::toGenericString).forEach(signatures::add);
      }
    }

    assertThat(signatures)
        .anyMatch(signature -> signature.contains("GameState.play"))
        .noneMatch(
            signature -> signature.contains(".internal.") || signature.contains("com.google"));
  }

  /** The kit is compiled on the tests' class path, but its users have only the API and jqwik. */
  @Test
  void theTestKitNeedsOnlyThePublicApiAndJqwik() {
    JavaClasses kit = new ClassFileImporter().importPath("target/testkit-classes");

    classes()
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            CORE,
            CORE + ".player",
            KIT,
            "java..",
            "net.jqwik.api",
            "net.jqwik.api.arbitraries",
            "com.google.common.base",
            "com.google.common.collect",
            "com.google.errorprone.annotations",
            "org.jspecify..")
        .check(kit);
  }
}
