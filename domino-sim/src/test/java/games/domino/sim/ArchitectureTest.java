package games.domino.sim;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses SIM =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          // The doors to what reads the public summary, which therefore point the other way.
          .withImportOption(
              place -> !place.matches(Pattern.compile(".*/sim/(Report|Verification)\\.class")))
          .importPackages("games.domino.sim");

  /** Each package may use only those before it. */
  private static final List<String> ORDER =
      List.of(
          ".env",
          ".csv",
          ".results",
          ".stats",
          ".bots",
          ".runner",
          ".pool",
          "",
          ".referee",
          ".report",
          ".cli");

  @Test
  void dependenciesPointOneWay() {
    for (int i = 0; i < ORDER.size() - 1; i++) {
      String[] later =
          ORDER.stream().skip(i + 1L).map(name -> "games.domino.sim" + name).toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage("games.domino.sim" + ORDER.get(i))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(later)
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
  void packagesHaveNoCycles() {
    slices().matching("games.domino.(**)").should().beFreeOfCycles().check(SIM);
  }

  @Test
  void onlyThePublicApiOfTheCoreIsUsed() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("games.domino.core.internal..", "games.domino.core.search.*..")
        .check(SIM);
  }

  @Test
  void theTableNeedsNothingOfTheTournaments() {
    noClasses()
        .that()
        .resideInAPackage("games.domino.sim.table..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            ORDER.stream().map(name -> "games.domino.sim" + name).toArray(String[]::new))
        .check(SIM);
  }
}
