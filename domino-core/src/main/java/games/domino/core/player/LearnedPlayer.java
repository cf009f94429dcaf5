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
  public int choose(Observation seen, RandomGenerator random) {
    if (seen.moveCount() == 1) {
      return seen.move(0);
    }
    Discipline.Game game = Discipline.gameOf(seen.variant());
    if (game == null) {
      return elsewhere.choose(seen, random);
    }
    Memory memory = Memory.of(seen);
    Scene scene = new Scene(seen, memory, game.preset());
    Network network = game.discipline().network();
    Network.Pass pass = new Network.Pass();
    int best = seen.move(0);
    float bestScore = Float.NEGATIVE_INFINITY;
    for (int n = 0, count = seen.moveCount(); n < count; n++) {
      int move = seen.move(n);
      if (memory.clues().canonical(move) == move) {
        scene.describe(move, pass.inputs);
        float score = network.score(pass);
        best = score > bestScore ? move : best;
        bestScore = Math.max(score, bestScore);
      }
    }
    return new SureWins(seen, memory.clues()).preferredTo(best);
  }
}
