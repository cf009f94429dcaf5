package games.domino.core.player;

import games.domino.core.internal.Observation;
import games.domino.core.player.internal.Discipline;
import games.domino.core.player.internal.Memory;
import games.domino.core.player.internal.Network;
import games.domino.core.player.internal.Scene;
import games.domino.core.player.internal.SureWins;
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
    Discipline.Game game = Discipline.gameOf(seen.variant());
    if (game == null) {
      return elsewhere.decide(seen, random);
    }
    Memory memory = Memory.of(seen);
    Scene scene = new Scene(seen, memory, game.preset());
    Network network = game.discipline().network();
    Network.Pass pass = new Network.Pass();
    int best =
        memory
            .clues()
            .bestMove(
                seen,
                move -> {
                  scene.describe(move, pass.inputs);
                  return network.score(pass);
                });
    return new SureWins(seen, memory.clues().offTable()).preferredTo(best);
  }
}
