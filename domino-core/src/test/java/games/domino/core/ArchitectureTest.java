package games.domino.core;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import games.domino.core.internal.Access;
import games.domino.core.internal.bits.Hands;
import games.domino.core.internal.round.Dealt;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.Setup;
import games.domino.core.internal.round.Variant;
import games.domino.core.player.Player;
import games.domino.core.search.Beliefs;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Timer;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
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

  /** Enums and score items are the engine's words too, and a state plays out with a player. */
  private static final DescribedPredicate<JavaClass> AGAINST_THE_FLOW =
      DescribedPredicate.describe(
          "public enums, ScoreItem and Player",
          type ->
              type.isEquivalentTo(Player.class)
                  || type.isEquivalentTo(ScoreItem.class)
                  || (type.getPackageName().equals(CORE) && type.getBaseComponentType().isEnum()));

  /** Each package may use only those before it. */
  private static final List<String> ORDER =
      Stream.of(
              ".internal.text",
              ".internal.bits",
              ".internal.options",
              ".internal.layout",
              ".internal.scoring",
              ".internal.round",
              ".internal.belief",
              ".internal",
              "",
              ".encoding",
              ".geometry",
              ".search",
              ".player.internal.value",
              ".player.internal.heuristic",
              ".player.internal.neural",
              ".player.internal.montecarlo",
              ".player")
          .map(CORE::concat)
          .toList();

  @Test
  void eachPackageUsesOnlyThoseBeforeIt() {
    assertThat(LIBRARY.stream().map(JavaClass::getPackageName)).hasSameElementsAs(ORDER);
    assertThat(LIBRARY.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream()))
        .filteredOn(use -> place(use.getTargetClass()) > place(use.getOriginClass()))
        .isNotEmpty()
        .filteredOn(use -> !mayGoAgainstTheOrder(use.getOriginClass(), use.getTargetClass()))
        .isEmpty();
  }

  private static int place(JavaClass type) {
    return ORDER.indexOf(type.getPackageName());
  }

  private static boolean mayGoAgainstTheOrder(JavaClass user, JavaClass used) {
    // A position has its moves scored as it is made, and a rule of scoring reads positions.
    boolean scoresAPosition =
        user.getPackageName().equals(INTERNAL + ".scoring")
            && Stream.of(Position.class, Setup.class, Variant.class).anyMatch(used::isEquivalentTo);
    return scoresAPosition || user.isEquivalentTo(Access.class) || AGAINST_THE_FLOW.test(used);
  }

  @Test
  void noFolderButTheExportedOneHasOver25Files() throws IOException {
    Path exported = Path.of("src/main/java/games/domino/core");
    try (Stream<Path> files = Files.walk(exported)) {
      assertThat(
              files.filter(Files::isRegularFile).collect(groupingBy(Path::getParent, counting())))
          .hasSameSizeAs(ORDER)
          .allSatisfy(
              (folder, count) ->
                  assertThat(count <= 25 || folder.equals(exported))
                      .as("%s has %s", folder, count)
                      .isTrue());
    }
  }

  @Test
  void playersAndBeliefsCannotReachTheRealPosition() {
    noClasses()
        .that()
        .resideInAnyPackage(CORE + ".player..", CORE + ".encoding", INTERNAL + ".belief")
        .or()
        .belongToAnyOf(Beliefs.class)
        .should()
        .callMethod(Access.class, "position", GameState.class)
        .check(LIBRARY);
    assertThat(Observation.class.getMethods())
        .extracting(Method::getReturnType)
        .doesNotContain(Position.class, Setup.class, Dealt.class, Hands.class);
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
  void theLibraryReadsAndWritesOnlyNetworksAndStartsNoThread() {
    noClasses()
        .that()
        .haveNameNotMatching(".*\\.(NetworkFile|Players)")
        .should()
        .dependOnClassesThat(
            resideInAnyPackage(
                    "java.io..",
                    "java.nio..",
                    "java.net..",
                    "java.util.logging..",
                    "java.util.concurrent",
                    "com.google.common.io..",
                    "com.google.common.util.concurrent..")
                .and(not(equivalentTo(CancellationException.class))))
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
          && !type.getPackageName().contains(".internal")) {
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

  /** A program that uses the library has none of the command line's flags. */
  @Test
  void noMessageNamesAFlag() throws IOException {
    List<String> lines = new ArrayList<>();
    for (String folder : List.of("src/main/java", "src/testkit/java")) {
      try (Stream<Path> files = Files.walk(Path.of(folder))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          lines.addAll(Files.readAllLines(file));
        }
      }
    }

    assertThat(lines)
        .anyMatch(line -> line.contains("raise the node limit"))
        .noneMatch(Pattern.compile("\"(.* )?--[a-z]").asPredicate());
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
            "com.google.common.primitives",
            "com.google.errorprone.annotations",
            "org.jspecify..")
        .check(kit);
  }
}
