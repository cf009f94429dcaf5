package games.domino.core.player;

import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.round.LegalMoves;
import java.util.random.RandomGenerator;

/** See {@link Players#heaviestTile}. */
final class HeaviestPlayer extends SimplePlayer {
  private static final int DOUBLE_BONUS = 4;

  @Override
  public int pick(LegalMoves moves, RandomGenerator random) {
    int count = moves.moveCount();
    int best = 0;
    int highest = -1;
    for (int n = 0; count > 1 && n < count; n++) {
      int move = moves.move(n);
      int priority = Moves.placesTile(move) ? priority(Moves.tile(move)) : -1;
      // Moves are ordered by place, so keeping the earlier of two equals keeps the first place.
      if (priority > highest) {
        best = n;
        highest = priority;
      }
    }
    return best;
  }

  /** Rank, pips and high half as the digits of one number. */
  private static int priority(int tile) {
    int rank = Tiles.pips(tile) + (Tiles.isDouble(tile) ? DOUBLE_BONUS : 0);
    return (rank * 100 + Tiles.pips(tile)) * 100 + Tiles.high(tile);
  }
}
