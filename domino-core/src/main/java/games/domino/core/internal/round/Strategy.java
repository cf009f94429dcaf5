package games.domino.core.internal.round;

import java.util.random.RandomGenerator;

/**
 * A built-in player, which is trusted to choose legal moves and so can play on positions with no
 * state, view or check for each move. It is a class because a test for an interface is slow.
 */
public abstract class Strategy {
  /** One of the legal moves, of which there is at least one. */
  public abstract int choose(Observation seen, RandomGenerator random);
}
