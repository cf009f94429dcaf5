package games.domino.core.player.internal.montecarlo;

import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.scoring.Result;
import games.domino.core.player.internal.heuristic.Policy;
import games.domino.core.player.internal.neural.ChoiceHistory;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;

/** Between pairs the network is so much better than {@code tracker} that it plays every seat. */
final class PairsSearch extends ExpertSearch {
  /** How many standard errors a point of the network's score counts for. */
  private static final double TRUST_IN_NETWORK = 0.1;

  /** Its playouts are slow, so each sample that is asked for pays for only so many tiles. */
  private static final int TILES_PER_SAMPLE = 32;

  private final Policy network;
  private final ChoiceHistory history = ChoiceHistory.of(seen);

  PairsSearch(Observation seen, Policy network, RandomGenerator random, Effort effort) {
    super(seen, random, effort);
    this.network = network;
  }

  @Override
  IntFunction<Result> wayToPlay(Position world) {
    return n -> network.playOutAfter(moves[n], world, history, network);
  }

  @Override
  IntToDoubleFunction headStarts() {
    IntToDoubleFunction scores = network.scores(seen, history);
    return move -> TRUST_IN_NETWORK * scores.applyAsDouble(move);
  }

  @Override
  long affordablePlayouts() {
    return playoutsAt(TILES_PER_SAMPLE);
  }
}
