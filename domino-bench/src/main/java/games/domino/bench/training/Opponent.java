package games.domino.bench.training;

import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Strategy;
import games.domino.core.player.Players;
import games.domino.core.player.internal.heuristic.Clues;
import games.domino.core.player.internal.heuristic.Policy;
import java.util.random.RandomGenerator;

/** Whom a network meets in training. It never meets {@code tracker} or {@code expert}. */
enum Opponent {
  ITSELF,
  HEAVIEST,
  GREEDY,
  RANDOM;

  static Opponent pick(RandomGenerator random) {
    int percent = random.nextInt(100);
    return percent < 70 ? ITSELF : percent < 88 ? HEAVIEST : percent < 96 ? GREEDY : RANDOM;
  }

  int choose(Observation seen, Clues clues, RandomGenerator random) {
    return switch (this) {
      case ITSELF -> throw new IllegalStateException("the network makes its own moves");
      case HEAVIEST -> ((Strategy) Players.heaviestTile()).choose(seen, random);
      case GREEDY -> Policy.GREEDY.choose(seen, clues);
      case RANDOM -> seen.move(random.nextInt(seen.moveCount()));
    };
  }
}
