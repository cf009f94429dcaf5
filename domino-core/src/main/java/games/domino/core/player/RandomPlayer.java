package games.domino.core.player;

import games.domino.core.internal.round.LegalMoves;
import java.util.random.RandomGenerator;

/** See {@link Players#random}. Stored seeds rely on its one draw per decision, forced or not. */
final class RandomPlayer extends SimplePlayer {
  @Override
  public int pick(LegalMoves moves, RandomGenerator random) {
    return random.nextInt(moves.moveCount());
  }
}
