package games.domino.core.player;

import games.domino.core.internal.round.Observation;
import games.domino.core.player.internal.heuristic.Clues;
import games.domino.core.player.internal.value.SureWins;
import java.util.random.RandomGenerator;

/** See {@link Players#tracker}. */
final class TrackerPlayer extends BuiltInPlayer {
  @Override
  int decide(Observation seen, RandomGenerator random) {
    Clues clues = Clues.of(seen);
    return new SureWins(seen, clues.offTable())
        .preferredTo(clues.family.weights.choose(seen, clues));
  }
}
