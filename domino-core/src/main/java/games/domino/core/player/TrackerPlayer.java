package games.domino.core.player;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.player.internal.Clues;
import games.domino.core.player.internal.Outlook;
import games.domino.core.player.internal.Policy;
import games.domino.core.search.internal.Codes;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;

/** See {@link Players#tracker}. */
final class TrackerPlayer implements Player {
  @Override
  public Move choose(PlayerView view, RandomGenerator random) {
    List<Move> moves = Choices.legalMoves(view);
    if (moves.size() == 1) {
      return moves.get(0);
    }
    Clues clues = Clues.of(view);
    Policy policy = Policy.tuned(clues.variant());
    Outlook outlook = new Outlook(clues, view.seat(), Codes.mask(view.hand()));
    return Collections.max(
        moves, Comparator.comparingDouble(move -> outlook.score(Codes.of(move), policy)));
  }
}
