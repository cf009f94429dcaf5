package games.domino.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.Outcome;
import games.domino.core.testkit.DominoArbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class SolverPropertyTest {
  private static final int MOST_LEAVES = 2000;

  /** The earliest moment of a random round that plain minimax can handle. */
  @Provide
  Arbitrary<GameState> endings() {
    return DominoArbitraries.finishedStates()
        .filter(state -> state.rules().sides() == 2)
        .map(SolverPropertyTest::takeBackWhileSmall);
  }

  @Property(seed = "1", tries = 150)
  void agreesWithMinimaxAndItsLineKeepsTheValueAtEveryMove(@ForAll("endings") GameState start) {
    Solution solution = Solver.solve(start);

    GameState state = start;
    for (Move move : solution.line()) {
      assertThat(minimax(state)).isEqualTo(solution.value());
      state = state.play(move);
    }
    assertThat(margin(state)).isEqualTo(solution.value());
  }

  private static GameState takeBackWhileSmall(GameState state) {
    return state
        .previous()
        .filter(before -> leaves(before, MOST_LEAVES) < MOST_LEAVES)
        .map(SolverPropertyTest::takeBackWhileSmall)
        .orElse(state);
  }

  private static int leaves(GameState state, int enough) {
    int leaves = state.isOver() ? 1 : 0;
    for (Move move : state.legalMoves()) {
      leaves += leaves < enough ? leaves(state.play(move), enough - leaves) : 0;
    }
    return leaves;
  }

  private static int minimax(GameState state) {
    if (state.isOver()) {
      return margin(state);
    }
    int sign = state.rules().sideOf(state.turn()) == 0 ? 1 : -1;
    int best = Integer.MIN_VALUE;
    for (Move move : state.legalMoves()) {
      best = Math.max(best, sign * minimax(state.play(move)));
    }
    return sign * best;
  }

  private static int margin(GameState end) {
    Outcome outcome = end.outcome().orElseThrow();
    return outcome.points(0) - outcome.points(1);
  }
}
