package games.domino.core.internal.round;

import java.util.random.RandomGenerator;

/** A strategy that looks at the legal moves and at nothing else, so a playout need keep no past. */
public abstract class SimpleStrategy extends Strategy {
  /**
   * The number of one of the moves, of which there is at least one. With a move in its place, a
   * playout would branch twice on whether a tile fits, and mispredict both.
   */
  public abstract int pick(LegalMoves moves, RandomGenerator random);

  @Override
  public final int choose(Observation seen, RandomGenerator random) {
    return seen.move(pick(seen, random));
  }
}
