package games.domino.core.player;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import java.util.List;
import java.util.random.RandomGenerator;

/** See {@link Players#random}. Stored seeds rely on its one draw per decision, forced or not. */
final class RandomPlayer implements Player {
  @Override
  public Move choose(PlayerView view, RandomGenerator random) {
    List<Move> moves = Choices.legalMoves(view);
    return moves.get(random.nextInt(moves.size()));
  }
}
