package games.domino.core.player;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import java.util.List;
import java.util.random.RandomGenerator;

/** See {@link Players#expert(int)}. */
final class ExpertPlayer implements Player {
  static final int DEFAULT_SAMPLES = 1000;

  private final int samples;

  ExpertPlayer(int samples) {
    this.samples = Samples.check(samples);
  }

  @Override
  public Move choose(PlayerView view, RandomGenerator random) {
    List<Move> moves = Decisions.legalMoves(view);
    return moves.size() == 1 ? moves.get(0) : Analysis.of(view, random, samples).get(0).move();
  }
}
