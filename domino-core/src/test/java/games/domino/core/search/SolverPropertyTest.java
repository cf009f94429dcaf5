package games.domino.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.AnyGame;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.Outcome;
import games.domino.core.Rules;
import games.domino.core.house.ArbitraryRule;
import games.domino.core.testkit.DominoArbitraries;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolverPropertyTest implements AnyGame {
  private static final int MOST_LEAVES = 2000;
  private static final int INFINITY = 1_000_000_000;

  /** The earliest moment of a random round that plain search can handle. */
  @Provide
  Arbitrary<GameState> endings() {
    return finishedStates()
        .filter(state -> state.rules().sides() == 2)
        .map(SolverPropertyTest::takeBackWhileSmall);
  }

  @Provide
  Arbitrary<GameState> endingsUnderHouseRules() {
    Arbitrary<Rules> plain =
        rules().filter(rules -> rules.sides() == 2 && !rules.exact() && !rules.love());
    return DominoArbitraries.finishedStatesUnder(
            Combinators.combine(plain, Arbitraries.integers().between(1, 1000))
                .as((rules, salt) -> rules.toBuilder().houseRule(new ArbitraryRule(salt)).build()))
        .map(SolverPropertyTest::takeBackWhileSmall);
  }

  @Property(seed = "2", tries = 100)
  void agreesWithPlainSearchUnderHouseRules(@ForAll("endingsUnderHouseRules") GameState start) {
    agreesWithPlainSearchAndItsLineKeepsTheValueAtEveryMove(start);
  }

  @Test
  void aHouseRuleStillSeesTheTargetThatTheValueIgnores() {
    Rules rules =
        Rules.parse("block:hand=5,target=10000").toBuilder()
            .houseRule(new ArbitraryRule(2))
            .build();
    for (int seed = 0; seed < 25; seed++) {
      GameState state = Match.start(rules, seed).round();

      assertThat(Solver.solve(state).value()).isEqualTo(value(state, -INFINITY, INFINITY));
    }
  }

  @Property(seed = "1", tries = 300)
  void agreesWithPlainSearchAndItsLineKeepsTheValueAtEveryMove(@ForAll("endings") GameState start) {
    Solution solution = Solver.solve(start);

    GameState state = start;
    for (Move move : solution.line()) {
      assertThat(value(state, -INFINITY, INFINITY)).isEqualTo(solution.value());
      state = state.play(move);
    }
    assertThat(margin(state)).isEqualTo(solution.value());
  }

  /** Large enough for the table and the bounds to matter, under rules that read the past. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "dominican:hand=5,opening=free",
        "dominican:hand=4,draw=one,reserve=8,opening=free,all-pass=100",
        "partnership:hand=5,blocked=blocker,opening=free",
        "puerto-rican-500:hand=5,opening=free",
        "kozel:hand=5,blank=25,opening=free",
        "block:hand=9,all-pass=30",
        "block:hand=9,award=own",
        "fives-and-threes:hand=8",
        "mexican-train:set=6,players=2,hand=6,reserve=12",
        "chicken-foot:set=6,players=2,hand=7,reserve=9",
        "draw:set=12,hand=10,reserve=67"
      })
  void agreesWithPlainSearchFromTheDeal(String spec) {
    for (int seed = 0; seed < 25; seed++) {
      GameState state = GameState.deal(Rules.parse(spec), seed);

      assertThat(Solver.solve(state).value())
          .as("%s", state)
          .isEqualTo(value(state, -INFINITY, INFINITY));
    }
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

  /** Alpha-beta with no table, no bounds and no symmetry. */
  private static int value(GameState state, int alpha, int beta) {
    if (state.isOver()) {
      return margin(state);
    }
    boolean maximises = state.rules().sideOf(state.turn()) == 0;
    for (Move move : state.legalMoves()) {
      if (alpha < beta) {
        int value = value(state.play(move), alpha, beta);
        alpha = maximises ? Math.max(alpha, value) : alpha;
        beta = maximises ? beta : Math.min(beta, value);
      }
    }
    return maximises ? alpha : beta;
  }

  private static int margin(GameState end) {
    Outcome outcome = end.outcome().orElseThrow();
    int lead = outcome.points(0) - outcome.points(1);
    return end.rules().lowestWins() ? -lead : lead;
  }
}
