package games.domino.core.search;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Maps;
import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.internal.Access;
import games.domino.core.internal.round.Position;
import java.util.Map;
import java.util.concurrent.CancellationException;

/**
 * Counts move sequences, so that two engines can compare their move generation. The opening, draws
 * and passes are moves, and a round that ends before the depth counts as one sequence.
 */
public final class Perft {
  private Perft() {}

  /**
   * {@return the number of sequences of legal moves from a state}
   *
   * @param state where to start
   * @param depth the length of the sequences, 0 or more
   * @throws CancellationException if the thread is interrupted, which it stays
   */
  public static long count(GameState state, int depth) {
    checkArgument(depth >= 0, "depth must be 0 or more, not %s", depth);
    return count(Access.get().position(state), depth);
  }

  private static long count(Position position, int depth) {
    if (depth == 0 || position.isOver()) {
      return 1;
    }
    int moves = position.moveCount();
    if (depth == 1) {
      return moves;
    }
    Solver.checkInterrupt();
    long count = 0;
    for (int n = 0; n < moves; n++) {
      count += count(position.play(position.move(n)), depth - 1);
    }
    return count;
  }

  /**
   * {@return the number of sequences that begin with each legal move, in the moves' order}
   *
   * @param state where to start
   * @param depth the length of the sequences, their first move included; 1 or more
   * @throws CancellationException if the thread is interrupted, which it stays
   */
  public static Map<Move, Long> divide(GameState state, int depth) {
    checkArgument(depth >= 1, "depth must be 1 or more to divide, not %s", depth);
    return Maps.toMap(state.legalMoves(), move -> count(state.play(move), depth - 1));
  }
}
