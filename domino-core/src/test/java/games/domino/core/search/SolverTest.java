package games.domino.core.search;

import static games.domino.core.Tables.round;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.testing.EqualsTester;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.Outcome;
import games.domino.core.Rules;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
  @Test
  void findsTheOnlyWinningLine() {
    // Opening with 3-4 would let the other seat in.
    GameState state = round("block:opening=free", "1-1 1-3 3-4 / 4-5 5-6 5-5", "");

    assertThat(Solver.solve(state).value()).isEqualTo(30);
    assertThat(Solver.solve(state)).hasToString("30: 1-1 pass 1-3L pass 3-4L");
  }

  /** These are large enough to make the table grow and overwrite entries. */
  @ParameterizedTest
  @ValueSource(strings = {"partnership:opening=free", "draw", "all-fives:hand=6,reserve=10"})
  void aFreshDealHasTheValueOfItsBestMove(String rules) {
    for (int seed = 0; seed < 4; seed++) {
      GameState state = GameState.deal(Rules.parse(rules), seed);
      int sign = state.rules().sideOf(state.turn()) == 0 ? 1 : -1;

      Solution solution = Solver.solve(state);

      assertThat(state.legalMoves().stream().mapToInt(m -> sign * value(state.play(m))).max())
          .hasValue(sign * solution.value());
      Outcome end = state.playAll(solution.line()).outcome().orElseThrow();
      assertThat(end.points(0) - end.points(1)).isEqualTo(solution.value());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"all-fives:hand=3,target=5", "fives-and-threes:hand=4,target=3"})
  void theValueIgnoresTheTargetAndTheLineStopsWhereTheMatchDoes(String spec) {
    Rules rules = Rules.parse(spec);
    int cutShort = 0;
    for (int seed = 0; seed < 10; seed++) {
      GameState inMatch = Match.start(rules, seed).round();
      Solution alone = Solver.solve(GameState.of(rules, inMatch.deal()));
      Solution solution = Solver.solve(inMatch);

      assertThat(solution.value()).isEqualTo(alone.value());
      assertThat(alone.line()).startsWith(solution.line().toArray(Move[]::new));
      assertThat(inMatch.playAll(solution.line()).isOver()).isTrue();
      cutShort += solution.line().size() < alone.line().size() ? 1 : 0;
    }
    assertThat(cutShort).isPositive();
  }

  @Test
  void aFinishedRoundHasItsResultAndNoLine() {
    GameState end = round("block", "0-1 0-2 / 6-6 5-6", "6-6 pass 5-6L");

    assertThat(Solver.solve(end, 1)).isEqualTo(new Solution(-3, List.of()));
  }

  @Test
  void refusesARoundBeyondTheNodeLimit() {
    GameState state = GameState.deal(Rules.parse("draw:set=9,hand=27"), 1);

    assertThatExceptionOfType(NodeLimitException.class)
        .isThrownBy(() -> Solver.solve(state, 20_000))
        .withMessageContaining("too large to solve within 20,000 positions")
        .matches(refusal -> refusal.nodeLimit() == 20_000);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Solver.solve(state, 0))
        .withMessage("the node limit must be 1 or more, not 0");
  }

  @Test
  void refusesMoreThanTwoSides() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Solver.solve(GameState.deal(Rules.parse("block:players=3"), 1)))
        .withMessageContaining("needs two sides")
        .withMessageEndingWith("block:players=3 has 3");
  }

  @Test
  void solutionsAreValues() {
    new EqualsTester()
        .addEqualityGroup(new Solution(1, List.of()), new Solution(1, List.of()))
        .addEqualityGroup(new Solution(2, List.of()))
        .addEqualityGroup(new Solution(1, List.of(Move.pass())))
        .testEquals();
  }

  private static int value(GameState state) {
    return Solver.solve(state).value();
  }
}
