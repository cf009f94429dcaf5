package games.domino.core.player;

import games.domino.core.internal.Moves;
import games.domino.core.internal.Observation;
import games.domino.core.internal.Tiles;
import java.util.random.RandomGenerator;

/** See {@link Players#heaviestTile}. */
final class HeaviestPlayer extends BuiltInPlayer {
  private static final int DOUBLE_BONUS = 4;

  @Override
  public boolean readsHistory() {
    return false;
  }

  @Override
  public int choose(Observation seen, RandomGenerator random) {
    int best = seen.move(0);
    for (int n = 1, count = seen.moveCount(); n < count; n++) {
      int move = seen.move(n);
      // Moves are ordered by place, so keeping the earlier of two equals keeps the first place.
      if (Moves.placesTile(move) && priority(Moves.tile(move)) > priority(Moves.tile(best))) {
        best = move;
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
