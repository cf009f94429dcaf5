package games.domino.core.player;

import static games.domino.core.Tables.match;
import static games.domino.core.Tables.round;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.google.common.math.StatsAccumulator;
import com.google.common.testing.EqualsTester;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnalysisTest {
  @Test
  void aSureWinIsCertain() {
    GameState state = round("block:opening=free", "0-0 0-1 / 5-5 5-6", "");

    List<MoveEstimate> estimates = Analysis.of(state.view(), Seeds.generator(1));

    assertThat(estimates.get(0).move()).isEqualTo(Move.parse("0-0"));
    assertThat(estimates.get(0).winChance()).isEqualTo(1);
    assertThat(estimates.get(1).winChance()).isLessThan(1);
  }

  /**
   * Of the 325 hands that the opponent may hold, 40 go out after 0-0 whatever it does, and 5 more
   * (0-1 and another blank) if it chooses well.
   */
  @Test
  void aGambleHasItsOdds() {
    GameState state = round("block:opening=free", "0-0 1-1 / 5-5 5-6", "");

    assertThat(Analysis.of(state.view(), Seeds.generator(1), 20_000))
        .filteredOn(estimate -> estimate.move().equals(Move.parse("0-0")))
        .singleElement()
        .satisfies(blank -> assertThat(blank.winChance()).isCloseTo(282.5 / 325, within(0.015)));
  }

  /** Either end goes out, and only the count differs. */
  @ParameterizedTest
  @ValueSource(strings = {"fives-and-threes", "all-fives"})
  void movesAreRankedByTheMatch(String rules) {
    GameState state = match(rules, "5-6 1-5 / 1-6 2-2", "5-6 1-6R").round();

    List<MoveEstimate> estimates = Analysis.of(state.view(), Seeds.generator(1), 20);

    assertThat(estimates).map(MoveEstimate::winChance).containsExactly(1.0, 1.0);
    assertThat(estimates.get(0).move()).isEqualTo(Move.parse("1-5R"));
    assertThat(estimates.get(0).matchChance()).isGreaterThan(estimates.get(1).matchChance());
  }

  /** The opening 5-6 and the reply score nothing. Going out on the right counts 10. */
  @Test
  void pointsAreThoseOfTheWholeRound() {
    GameState state = match("all-fives", "5-6 1-5 / 1-6 2-2", "5-6 1-6R").round();

    List<MoveEstimate> estimates = forMatch(state, 20);

    assertThat(estimates).map(MoveEstimate::move).isEqualTo(Move.parseAll("1-5R 1-5L"));
    assertThat(estimates.get(0).expectedPoints() - estimates.get(1).expectedPoints())
        .isCloseTo(10, within(1e-9));
    assertThat(estimates.get(0).expectedMargin()).isEqualTo(estimates.get(0).expectedPoints());
  }

  /** The last tile goes out. The opponent holds two without a six, which average 5 pips each. */
  @Test
  void underPenaltiesFewerPointsGiveTheBetterMargin() {
    GameState state = round("block:award=own", "6-6 5-6 / 0-1 0-2", "6-6 pass");

    assertThat(forMatch(state, 400))
        .hasSize(2)
        .allSatisfy(
            out -> {
              assertThat(out.expectedPoints()).isZero();
              assertThat(out.expectedMargin()).isCloseTo(10, within(0.5));
            });
  }

  @ParameterizedTest
  @ValueSource(strings = {"draw", "partnership", "chicken-foot"})
  void theStandardErrorIsTheSpreadBetweenSeeds(String rules) {
    GameState state = Match.start(Rules.parse(rules), 3).round();
    while (state.playCount() < 8 || state.legalMoves().size() < 2) {
      state = state.play(Players.tracker().choose(state.view(), Seeds.generator(0)));
    }
    StatsAccumulator chances = new StatsAccumulator();
    StatsAccumulator errors = new StatsAccumulator();
    Move move = state.legalMoves().get(0);
    for (int seed = 0; seed < 40; seed++) {
      for (MoveEstimate each : Analysis.of(state.view(), Seeds.generator(seed), 64)) {
        if (each.move().equals(move)) {
          chances.add(each.matchChance());
          errors.add(each.standardError());
        }
      }
    }

    assertThat(errors.mean() / chances.sampleStandardDeviation()).isBetween(0.75, 1.4);
  }

  /** Both sides cannot be favourites, as they would be if each took the other for the weaker. */
  @Test
  void equalSidesHaveEvenChancesOnAverage() {
    StatsAccumulator chances = new StatsAccumulator();
    for (int seed = 0; seed < 400; seed++) {
      GameState opening = GameState.deal(Rules.draw(), seed);
      GameState reply = opening.play(opening.legalMoves().get(0));
      for (GameState state : List.of(opening, reply)) {
        Move move = Players.tracker().choose(state.view(), Seeds.generator(0));
        Analysis.of(state.view(), Seeds.generator(seed), 16).stream()
            .filter(each -> each.move().equals(move))
            .forEach(each -> chances.add(each.winChance()));
      }
    }

    assertThat(chances.mean()).isCloseTo(0.5, within(0.025));
  }

  /** Plain shares of so few samples would overrate the favourites by far. */
  @Test
  void favouritesWinAsOftenAsTheyAreRatedEvenFromFewSamples() {
    StatsAccumulator surprises = new StatsAccumulator();
    for (int seed = 0; seed < 3000; seed++) {
      GameState state = GameState.deal(seed % 2 == 0 ? Rules.draw() : Rules.block(), seed);
      double chance = Analysis.of(state.view(), Seeds.generator(~seed), 16).get(0).winChance();
      var outcome = state.playOut(Players.tracker(), Seeds.generator(0)).outcome().orElseThrow();
      int winner = outcome.winningSide().orElse(-1);
      if (chance > 0.6 && chance < 0.9) {
        surprises.add((winner < 0 ? 0.5 : winner == state.turn() ? 1 : 0) - chance);
      }
    }

    assertThat(surprises.count()).isGreaterThan(500);
    assertThat(surprises.mean()).isCloseTo(0, within(0.04));
  }

  private static List<MoveEstimate> forMatch(GameState state, int samples) {
    return Analysis.of(state.view(), Seeds.generator(1), samples);
  }

  @Test
  void hasNothingToSayOffTurnOrAfterTheRound() {
    GameState state = round("block", "6-6 0-6 / 1-2 1-3", "6-6 pass");

    assertThat(Analysis.of(state.view(1), Seeds.generator(1))).isEmpty();
    assertThat(Analysis.of(state.play(Move.parse("0-6L")).view(), Seeds.generator(1))).isEmpty();
  }

  @Test
  void refusesASampleCountOutOfRange() {
    GameState state = GameState.deal(Rules.draw(), 1);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Analysis.of(state.view(), Seeds.generator(1), 0))
        .withMessageStartingWith("samples must be");
  }

  @Test
  void estimatesAreValues() {
    assertThat(estimate("3-5L", 0.5, 0.6251, 0)).hasToString("3-5L 62.5%");
    new EqualsTester()
        .addEqualityGroup(estimate("pass", 0.5, 0.5, 0), estimate("pass", 0.5, 0.5, 0))
        .addEqualityGroup(estimate("draw", 0.5, 0.5, 0))
        .addEqualityGroup(estimate("pass", 0.25, 0.5, 0))
        .addEqualityGroup(estimate("pass", 0.5, 0.25, 0))
        .addEqualityGroup(estimate("pass", 0.5, 0.5, 1))
        .testEquals();
  }

  private static MoveEstimate estimate(String move, double round, double game, double points) {
    return new MoveEstimate(Move.parse(move), round, game, 0, points, 0);
  }
}
