import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.player.Player;
import games.domino.core.search.Beliefs;
import games.domino.core.search.NodeLimitException;
import games.domino.core.search.Solver;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.NullMarked;

/**
 * Perfect-information Monte Carlo. It guesses the hidden tiles, solves each guess as if everyone
 * could see them, and plays the move that wins most of the guesses. Like the solver, it needs two
 * sides and a small set. Try: ./domino run SolverBot.java tracker --games 200
 */
@NullMarked
public class SolverBot implements Player {
  private static final int GUESSES = 20;
  private static final long NODE_LIMIT = 1_000_000;

  /** So little that points only decide between moves that win equally often. */
  private static final double WORTH_OF_A_POINT = 0.0001;

  @Override
  public Move choose(PlayerView view, RandomGenerator random) {
    List<Move> moves = view.legalMoves();
    if (moves.size() == 1) {
      return moves.get(0);
    }
    Beliefs beliefs = Beliefs.of(view);
    Map<Move, Double> worths = new HashMap<>();
    for (int i = 0; i < GUESSES; i++) {
      solve(beliefs.sample(random))
          .forEach((move, worth) -> worths.merge(move, worth, Double::sum));
    }
    return Collections.max(
        moves, Comparator.comparingDouble(move -> worths.getOrDefault(move, 0.0)));
  }

  /** What each move is worth to its side, or nothing if the guess is too large to solve. */
  private static Map<Move, Double> solve(GameState guess) {
    Map<Move, Double> worths = new HashMap<>();
    try {
      for (Move move : guess.legalMoves()) {
        int forSideZero = Solver.solve(guess.play(move), NODE_LIMIT).value();
        int points = guess.view().side() == 0 ? forSideZero : -forSideZero;
        worths.put(move, Integer.signum(points) + WORTH_OF_A_POINT * points);
      }
      return worths;
    } catch (NodeLimitException tooLarge) {
      return Map.of();
    }
  }
}
