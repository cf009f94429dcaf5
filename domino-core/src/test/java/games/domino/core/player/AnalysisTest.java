package games.domino.core.player;

import static games.domino.core.Tables.match;
import static games.domino.core.Tables.round;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.google.common.testing.EqualsTester;
import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import java.util.List;
import org.junit.jupiter.api.Test;

class AnalysisTest {
  @Test
  void aSureWinIsCertain() {
    GameState state = round("block:opening=free", "0-0 0-1 / 5-5 5-6", "");

    List<MoveEstimate> estimates = Analysis.of(state.view(), Seeds.generator(1));

    assertThat(estimates.get(0)).isEqualTo(new MoveEstimate(Move.parse("0-0"), 1, 1));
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
  @Test
  void underThreesMovesAreRankedByTheMatch() {
    GameState state = match("fives-and-threes", "5-6 1-5 / 1-6 2-2", "5-6 1-6R").round();

    List<MoveEstimate> estimates = Analysis.of(state.view(), Seeds.generator(1), 20);

    assertThat(estimates).map(MoveEstimate::winChance).containsExactly(1.0, 1.0);
    assertThat(estimates.get(0).move()).isEqualTo(Move.parse("1-5R"));
    assertThat(estimates.get(0).matchChance()).isGreaterThan(estimates.get(1).matchChance());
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
    assertThat(new MoveEstimate(Move.parse("3-5L"), 0.6251, 0.5)).hasToString("3-5L 62.5%");
    new EqualsTester()
        .addEqualityGroup(
            new MoveEstimate(Move.pass(), 0.5, 0.5), new MoveEstimate(Move.pass(), 0.5, 0.5))
        .addEqualityGroup(new MoveEstimate(Move.draw(), 0.5, 0.5))
        .addEqualityGroup(new MoveEstimate(Move.pass(), 0.25, 0.5))
        .addEqualityGroup(new MoveEstimate(Move.pass(), 0.5, 0.25))
        .testEquals();
  }
}
