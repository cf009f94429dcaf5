package games.domino.core.player;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.internal.Access;
import games.domino.core.internal.round.Observation;
import games.domino.core.player.internal.neural.NetworkFile;
import games.domino.core.player.internal.neural.ShippedNetwork;
import java.util.random.RandomGenerator;

/** See {@link Players#learned()}. */
final class LearnedPlayer extends BuiltInPlayer {
  private final BuiltInPlayer elsewhere;

  /** Takes the player for the rules that no network has learned. */
  LearnedPlayer(BuiltInPlayer elsewhere) {
    this.elsewhere = elsewhere;
  }

  @Override
  int decide(Observation seen, RandomGenerator random) {
    ShippedNetwork.Game game = ShippedNetwork.gameOf(seen.variant());
    return game == null
        ? elsewhere.decide(seen, random)
        : game.shipped().file().choose(game.preset(), seen);
  }

  /** Plays by a user's network. It refuses other rules at once, even where the move is forced. */
  record FromFile(NetworkFile file) implements Player {
    @Override
    public Move choose(PlayerView view, RandomGenerator random) {
      Observation seen = onTurn(view);
      int preset = file.rules().indexOf(seen.variant().options());
      checkArgument(
          preset >= 0,
          "the network was trained for %s, not for %s",
          String.join(" and ", file.specs()),
          view.rules());
      return Access.get().move(seen.moveCount() == 1 ? seen.move(0) : file.choose(preset, seen));
    }
  }
}
