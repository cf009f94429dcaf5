package games.domino.core.player;

import games.domino.core.internal.Observation;
import games.domino.core.player.internal.Effort;
import games.domino.core.player.internal.Race;
import java.util.random.RandomGenerator;

/** See {@link Players#expert(int)}. */
final class ExpertPlayer extends BuiltInPlayer {
  private final Effort effort;

  ExpertPlayer(Effort effort) {
    this.effort = effort;
  }

  @Override
  public int choose(Observation seen, RandomGenerator random) {
    return seen.moveCount() == 1 ? seen.move(0) : new Race(seen, random, effort).winner();
  }
}
