package games.domino.core.player;

import games.domino.core.internal.round.Observation;
import games.domino.core.player.internal.montecarlo.Effort;
import games.domino.core.player.internal.montecarlo.ExpertSearch;
import java.util.random.RandomGenerator;

/** See {@link Players#expert(int)}. */
final class ExpertPlayer extends BuiltInPlayer {
  private final Effort effort;

  ExpertPlayer(Effort effort) {
    this.effort = effort;
  }

  @Override
  int decide(Observation seen, RandomGenerator random) {
    return ExpertSearch.of(seen, random, effort).winner();
  }
}
