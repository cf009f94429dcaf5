package games.domino.core.player;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.player.internal.Playouts;
import java.util.List;
import java.util.random.RandomGenerator;

/** See {@link Players#expert(int)}. */
final class ExpertPlayer implements Player {
  private final int samples;

  ExpertPlayer(int samples) {
    this.samples = Samples.check(samples);
  }

  @Override
  public Move choose(PlayerView view, RandomGenerator random) {
    List<Move> moves = Choices.legalMoves(view);
    return moves.size() == 1 ? moves.get(0) : new Playouts(view, random).best(samples);
  }
}
