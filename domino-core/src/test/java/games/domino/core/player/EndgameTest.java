package games.domino.core.player;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.search.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

/** Once two seats have emptied the boneyard nothing is hidden, so the solver is the judge. */
class EndgameTest {
  /** The solver counts points, and this way every win has one. */
  private static final Rules RULES = Rules.parse("draw:award=one");

  private static final List<GameState> ENDGAMES = endgames();

  private final RandomGenerator random = Seeds.generator(1);

  @Test
  void hintsAreExact() {
    for (GameState state : ENDGAMES) {
      assertThat(Analysis.of(state.view(), random, 200))
          .as("%s", state)
          .allMatch(each -> Math.abs(each.winChance() - worth(state, each.move())) < 1e-9);
    }
  }

  @Test
  void expertNeverErrsWhereTrackerDoes() {
    assertThat(errors(Players.tracker())).isGreaterThan(5);
    assertThat(errors(Players.expert(200))).isZero();
  }

  @Test
  void aReviewBlamesTheMovesThatThrowAwayAResultAndNoOthers() {
    for (GameState state : ENDGAMES.subList(0, 10)) {
      for (Move move : state.legalMoves()) {
        // The earlier choices are reviewed too, so few samples keep this quick.
        List<ReviewedMove> choices =
            Review.of(state.play(move), state.turn(), random, 50).choices();

        assertThat(choices.get(choices.size() - 1).isMistake())
            .as("%s in %s", move, state)
            .isEqualTo(worth(state, move) < bestWorth(state));
      }
    }
  }

  private long errors(Player player) {
    return ENDGAMES.stream()
        .filter(state -> worth(state, player.choose(state.view(), random)) < bestWorth(state))
        .count();
  }

  private static double bestWorth(GameState state) {
    return state.legalMoves().stream().mapToDouble(move -> worth(state, move)).max().orElseThrow();
  }

  private static double worth(GameState state, Move move) {
    int sign = Integer.signum(Solver.solve(state.play(move)).value());
    return 0.5 + 0.5 * (state.turn() == 0 ? sign : -sign);
  }

  /** Small ones from random games, in which the choice of move decides the result. */
  private static List<GameState> endgames() {
    RandomGenerator random = Seeds.generator(2);
    List<GameState> endgames = new ArrayList<>();
    for (int seed = 0; endgames.size() < 150; seed++) {
      GameState state = GameState.deal(RULES, seed);
      while (!state.isOver()) {
        if (state.boneyard().isEmpty() && state.playCount() >= 16 && choiceMatters(state)) {
          endgames.add(state);
        }
        state = state.play(Players.random().choose(state.view(), random));
      }
    }
    return endgames;
  }

  private static boolean choiceMatters(GameState state) {
    return state.legalMoves().stream().map(move -> worth(state, move)).distinct().count() > 1;
  }
}
