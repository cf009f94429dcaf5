package games.domino.core.search;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMap;
import games.domino.core.GameState;
import games.domino.core.Move;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;

/**
 * Counts move sequences, so that two engines can compare their move generation. The opening, draws
 * and passes are moves, and a round that ends before the depth counts as one sequence.
 */
public final class Perft {
  /** A count this shallow is over at once, and looking for an interrupt would slow it. */
  private static final int QUICK_DEPTH = 3;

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
    if (depth == 0 || state.isOver()) {
      return 1;
    }
    List<Move> moves = state.legalMoves();
    if (depth == 1) {
      return moves.size();
    }
    if (depth > QUICK_DEPTH) {
      Interrupts.check();
    }
    long count = 0;
    for (int i = 0; i < moves.size(); i++) {
      count += count(state.play(moves.get(i)), depth - 1);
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
    ImmutableMap.Builder<Move, Long> counts = ImmutableMap.builder();
    for (Move move : state.legalMoves()) {
      counts.put(move, count(state.play(move), depth - 1));
    }
    return counts.buildOrThrow();
  }
}
