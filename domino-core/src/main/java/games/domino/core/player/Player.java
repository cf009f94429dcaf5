package games.domino.core.player;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import java.util.random.RandomGenerator;

/**
 * A strategy. It sees only what its seat may know, and is asked for every move, forced ones too.
 */
@FunctionalInterface
public interface Player {
  /**
   * {@return one of the view's legal moves}
   *
   * @param view the view of the seat on turn, in a round that is not over
   * @param random the only randomness to use, so that games can be repeated from a seed
   */
  Move choose(PlayerView view, RandomGenerator random);
}
