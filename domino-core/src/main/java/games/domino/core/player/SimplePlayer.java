package games.domino.core.player;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.internal.Access;
import games.domino.core.internal.round.SimpleStrategy;
import java.util.random.RandomGenerator;

/** A player of the library's own that needs only the legal moves. */
abstract class SimplePlayer extends SimpleStrategy implements Player {
  @Override
  public final Move choose(PlayerView view, RandomGenerator random) {
    return Access.get().move(choose(BuiltInPlayer.onTurn(view), random));
  }
}
