package games.domino.core.search;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.internal.Access;
import games.domino.core.internal.round.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;

/**
 * Solves a round of two sides in which everyone sees every tile, the order of the boneyard
 * included. Side 0 maximises the value, which is its points less side 1's, or under penalties side
 * 1's less its own. Side 1 minimises it.
 *
 * <p>The value ignores a match's target: it is that of the round played to its end, with no point
 * lost for coming too near the target. The line stops where the match would, so it can always be
 * played.
 */
public final class Solver {
  /** The number of positions that {@link #solve(GameState)} may visit: some seconds of work. */
  public static final long DEFAULT_NODE_LIMIT = 50_000_000;

  private Solver() {}

  /**
   * {@return the exact value and a best line, within {@link #DEFAULT_NODE_LIMIT}}
   *
   * @param state any moment of a round
   * @throws IllegalArgumentException if the rules have more than two sides
   * @throws NodeLimitException if the round is too large
   * @throws CancellationException if the thread is interrupted, which it stays
   */
  public static Solution solve(GameState state) {
    return solve(state, DEFAULT_NODE_LIMIT);
  }

  /**
   * {@return the exact value and a best line}
   *
   * @param state any moment of a round
   * @param nodeLimit how many positions the search may visit, 1 or more
   * @throws IllegalArgumentException if the rules have more than two sides
   * @throws NodeLimitException if the round is too large
   * @throws CancellationException if the thread is interrupted, which it stays
   */
  public static Solution solve(GameState state, long nodeLimit) {
    checkArgument(
        state.rules().sides() == 2,
        "the solver needs two sides (two players, or four with teams=true), but %s has %s",
        state.rules(),
        state.rules().sides());
    checkArgument(nodeLimit >= 1, "the node limit must be 1 or more, not %s", nodeLimit);
    Position real = Access.get().position(state);
    if (real.isOver()) {
      return new Solution(AlphaBeta.margin(real), List.of());
    }
    Position position = withoutTarget(real);
    AlphaBeta search = new AlphaBeta(position, nodeLimit);
    int value = search.value(position);
    List<Move> line = new ArrayList<>();
    while (!real.isOver()) {
      int move = search.moveThatKeeps(position, value);
      line.add(Access.get().move(move));
      position = position.play(move);
      real = real.play(move);
    }
    return new Solution(value, line);
  }

  /** An exact search has no partial answer to give. The interrupt stays set, for the caller. */
  static void checkInterrupt() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the search was interrupted");
    }
  }

  private static Position withoutTarget(Position real) {
    Position position = real.setup().withoutTarget().position();
    for (Position after : real.path()) {
      position = position.play(after.lastMove());
    }
    return position;
  }
}
