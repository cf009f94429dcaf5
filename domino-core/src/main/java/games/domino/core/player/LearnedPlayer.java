package games.domino.core.player;

import games.domino.core.internal.round.Observation;
import games.domino.core.player.internal.neural.ChoiceHistory;
import games.domino.core.player.internal.neural.InputEncoder;
import games.domino.core.player.internal.neural.Network;
import games.domino.core.player.internal.neural.ShippedNetwork;
import games.domino.core.player.internal.value.SureWins;
import java.util.random.RandomGenerator;

/** See {@link Players#learned}. */
final class LearnedPlayer extends BuiltInPlayer {
  private final BuiltInPlayer elsewhere;

  /** Takes the player for the rules that no network has learned. */
  LearnedPlayer(BuiltInPlayer elsewhere) {
    this.elsewhere = elsewhere;
  }

  @Override
  int decide(Observation seen, RandomGenerator random) {
    ShippedNetwork.Game game = ShippedNetwork.gameOf(seen.variant());
    if (game == null) {
      return elsewhere.decide(seen, random);
    }
    ChoiceHistory memory = ChoiceHistory.of(seen);
    InputEncoder encoder = new InputEncoder(seen, memory, game.preset());
    Network network = game.shipped().network();
    Network.Pass pass = new Network.Pass();
    int best =
        memory
            .clues()
            .bestMove(
                seen,
                move -> {
                  encoder.describe(move, pass.inputs);
                  return network.score(pass);
                });
    return new SureWins(seen, memory.clues().offTable()).preferredTo(best);
  }
}
