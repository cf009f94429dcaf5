package games.domino.core.player;

import games.domino.core.internal.Observation;
import java.util.random.RandomGenerator;

/** See {@link Players#random}. Stored seeds rely on its one draw per decision, forced or not. */
final class RandomPlayer extends BuiltInPlayer {
  @Override
  public boolean readsHistory() {
    return false;
  }

  @Override
  public int choose(Observation seen, RandomGenerator random) {
    return seen.move(random.nextInt(seen.moveCount()));
  }
}
