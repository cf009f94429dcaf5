package games.domino.core.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import games.domino.core.Match;
import games.domino.core.Seeds;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RareBugTest {
  private static final int RANDOM_GAMES = 100_000;

  static Stream<RareBug> bugs() {
    return Stream.concat(KnownRareBugs.ALL.stream(), HeldOutRareBugs.ALL.stream());
  }

  /** Stops a check at once, since shrinking every bug would take most of the time. */
  private static final class Struck extends Error {
    private static final long serialVersionUID = 1;
  }

  @ParameterizedTest
  @MethodSource("bugs")
  void theDefaultContractFindsIt(RareBug bug) {
    RareBug stops =
        new RareBug(
            bug.name(),
            bug.rules(),
            bug::strikes,
            answers -> {
              throw new Struck();
            });

    assertThatThrownBy(() -> EngineContract.of(stops).check(bug.rules()))
        .isInstanceOf(Struck.class);
  }

  @ParameterizedTest
  @CsvSource({"deals again, 0", "ends the round when a seat passes, 12", "doubles only twice, 80"})
  void theReportIsAShortGameThatShowsIt(String name, int mostMoves) {
    RareBug bug = bugs().filter(each -> each.name().startsWith(name)).findFirst().orElseThrow();
    AssertionError failure =
        catchThrowableOfType(AssertionError.class, () -> EngineContract.of(bug).check(bug.rules()));

    assertThat(failure).hasMessageStartingWith("the engine gives ");
    List<String> lines = failure.getMessage().lines().skip(1).map(l -> l.substring(9)).toList();
    Match game =
        Match.parse(
            String.join(" | ", "domino-match/1", lines.get(0), "-", lines.get(2), lines.get(1)));
    assertThat(Games.moments(game)).filteredOn(bug::strikes).containsExactly(game);
    assertThat(Games.moveCount(game)).isLessThanOrEqualTo(mostMoves);
  }

  /** It takes a minute, and says nothing of the library. See docs/testing.md. */
  @ParameterizedTest
  @MethodSource("bugs")
  @EnabledIfSystemProperty(named = "rates", matches = "true")
  void itStrikesInFewerThanOneRandomGameInAThousand(RareBug bug) {
    RandomGenerator random = Seeds.generator(7);
    long struck =
        Stream.generate(() -> Games.atRandom(bug.rules(), Games.MOST_ROUNDS, random))
            .limit(RANDOM_GAMES)
            .filter(game -> Games.moments(game).stream().anyMatch(bug::strikes))
            .count();

    assertThat(struck).isLessThan(RANDOM_GAMES / 1000);
  }
}
