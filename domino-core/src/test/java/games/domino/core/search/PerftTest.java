package games.domino.core.search;

import static games.domino.core.Tables.round;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import games.domino.core.Deal;
import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class PerftTest {
  private final GameState state = round("block", "6-6 1-2 / 1-6 3-6", "6-6");

  @ParameterizedTest(name = "[{index}] {0}")
  @CsvFileSource(resources = "/games/perft.csv", numLinesToSkip = 1)
  void agreesWithAnIndependentImplementation(Rules rules, Deal deal, int depth, long leaves) {
    assertThat(Perft.count(GameState.of(rules, deal), depth)).isEqualTo(leaves);
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "1, 4", "2, 4", "3, 4", "50, 4"})
  void aRoundThatEndsSoonerCountsOnce(int depth, long leaves) {
    assertThat(Perft.count(state, depth)).isEqualTo(leaves);
  }

  @Test
  void dividesTheCountAmongTheLegalMovesInTheirOrder() {
    GameState open = round("block:opening=free", "1-2 6-6 / 1-6 3-6", "");

    assertThat(Perft.divide(open, 1)).hasToString("{1-2=1, 6-6=1}");
    assertThat(Perft.divide(open, 2)).hasToString("{1-2=1, 6-6=4}");
    assertThat(Perft.divide(state.playAll(Move.parseAll("1-6L 1-2L")), 3)).isEmpty();
  }

  @Test
  void refusesADepthThatMeansNothing() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Perft.count(state, -1))
        .withMessage("depth must be 0 or more, not -1");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Perft.divide(state, 0))
        .withMessage("depth must be 1 or more to divide, not 0");
  }
}
