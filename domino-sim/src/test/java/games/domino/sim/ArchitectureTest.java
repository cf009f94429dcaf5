package games.domino.sim;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses SIM =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          // The door to the reports, which read the public summary, points the other way.
          .withImportOption(place -> !place.contains("/sim/Report.class"))
          .importPackages("games.domino.sim", "games.domino.table", "games.domino.cli");

  /** Each package may use only those before it. */
  private static final List<String> ORDER =
      Stream.of(
              "sim.env",
              "sim.internal.text",
              "sim.internal.game",
              "sim.internal.schedule",
              "sim.internal.resultfile",
              "sim.internal.stats",
              "sim.internal.bot.process",
              "sim.internal.bot.jvm",
              "sim.internal.bot",
              "sim.internal.run",
              "sim.internal.pool",
              "sim.internal.referee",
              "sim",
              "sim.internal.report",
              "table",
              "table.web",
              "cli.console",
              "cli")
          .map(name -> "games.domino." + name)
          .toList();

  @Test
  void dependenciesPointOneWay() {
    assertThat(SIM).extracting(type -> type.getPackageName()).hasSameElementsAs(ORDER);
    for (int i = 0; i < ORDER.size() - 1; i++) {
      noClasses()
          .that()
          .resideInAPackage(ORDER.get(i))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(ORDER.subList(i + 1, ORDER.size()).toArray(String[]::new))
          .check(SIM);
    }
  }

  @Test
  void noTwoClassesOfTheLibraryShareAName() {
    JavaClasses all =
        new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("games.domino");
    assertThat(all)
        .filteredOn(type -> type.isTopLevelClass() && !type.getSimpleName().endsWith("-info"))
        .extracting(type -> type.getSimpleName())
        .contains("GameState", "Tournament")
        .doesNotHaveDuplicates();
  }

  @Test
  void onlyThePublicApiOfTheCoreIsUsed() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("games.domino.core..internal..")
        .check(SIM);
  }

  @Test
  void theTableNeedsNothingOfTheTournaments() {
    noClasses()
        .that()
        .resideInAPackage("games.domino.table..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("games.domino.sim..")
        .check(SIM);
  }

  @Test
  void noMessageOfTheLibraryNamesAFlag() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/main/java/games/domino/sim"))) {
      assertThat(files.filter(Files::isRegularFile))
          .isNotEmpty()
          .allSatisfy(
              file -> assertThat(file).content().doesNotContainPattern("\"[^\"\n]*[ (]--[a-z]"));
    }
  }
}
