package games.domino.core.search;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.Outcome;
import games.domino.core.internal.Position;
import games.domino.core.search.internal.Codes;
import java.util.ArrayList;
import java.util.List;

/**
 * Solves a round of two sides in which everyone sees every tile, the order of the boneyard
 * included. Side 0 maximises its points less side 1's, and side 1 minimises that.
 *
 * <p>A match's target is ignored: the round is played to its end, even if points scored on the way
 * would have ended the match.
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
   */
  public static Solution solve(GameState state, long nodeLimit) {
    checkArgument(
        state.rules().sides() == 2,
        "the solver needs two sides (two players, or four with teams=true), but %s has %s",
        state.rules(),
        state.rules().sides());
    checkArgument(nodeLimit >= 1, "the node limit must be 1 or more, not %s", nodeLimit);
    if (state.isOver()) {
      Outcome outcome = state.outcome().orElseThrow();
      return new Solution(outcome.points(0) - outcome.points(1), List.of());
    }
    Position position = Codes.position(state, 0);
    AlphaBeta search = new AlphaBeta(position.setup().variant(), nodeLimit);
    int value = search.value(position);
    List<Move> line = new ArrayList<>();
    while (!position.isOver()) {
      int move = search.moveThatKeeps(position, value);
      line.add(Codes.move(move));
      position = position.play(move);
    }
    return new Solution(value, line);
  }
}
