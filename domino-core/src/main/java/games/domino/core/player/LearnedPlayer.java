package games.domino.core.player;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.internal.Access;
import games.domino.core.internal.round.Observation;
import games.domino.core.player.internal.neural.ChoiceHistory;
import games.domino.core.player.internal.neural.InputEncoder;
import games.domino.core.player.internal.neural.Network;
import games.domino.core.player.internal.neural.NetworkFile;
import games.domino.core.player.internal.neural.ShippedNetwork;
import games.domino.core.player.internal.value.SureWins;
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
        : best(game.shipped().file(), game.preset(), seen);
  }

  private static int best(NetworkFile file, int preset, Observation seen) {
    ChoiceHistory memory = ChoiceHistory.of(seen);
    InputEncoder encoder = new InputEncoder(file.blocks(), preset, seen, memory);
    Network.Pass pass = new Network.Pass();
    int best =
        memory
            .clues()
            .bestMove(
                seen,
                move -> {
                  encoder.describe(move, pass.inputs);
                  return file.network().score(pass);
                });
    return new SureWins(seen, memory.clues().offTable()).preferredTo(best);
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
      return Access.get().move(seen.moveCount() == 1 ? seen.move(0) : best(file, preset, seen));
    }
  }
}
