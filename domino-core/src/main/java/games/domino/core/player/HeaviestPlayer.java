package games.domino.core.player;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Tile;
import java.util.List;
import java.util.random.RandomGenerator;

/** See {@link Players#heaviestTile}. */
final class HeaviestPlayer implements Player {
  private static final int DOUBLE_BONUS = 4;

  @Override
  public Move choose(PlayerView view, RandomGenerator random) {
    List<Move> moves = Choices.legalMoves(view);
    Move best = moves.get(0);
    for (int i = 1; i < moves.size(); i++) {
      Move move = moves.get(i);
      // Moves are ordered by end, so keeping the earlier of two equals keeps the first end.
      if (priority(move) > priority(best)) {
        best = move;
      }
    }
    return best;
  }

  /** Rank, pips and high half as the digits of one number. */
  private static int priority(Move placement) {
    Tile tile = placement.tile().orElseThrow();
    int rank = tile.pips() + (tile.isDouble() ? DOUBLE_BONUS : 0);
    return (rank * 100 + tile.pips()) * 100 + tile.high();
  }
}
