package games.domino.core.player;

import games.domino.core.internal.Observation;
import games.domino.core.player.internal.Clues;
import games.domino.core.player.internal.Outlook;
import games.domino.core.player.internal.Policy;
import java.util.random.RandomGenerator;

/** See {@link Players#tracker}. */
final class TrackerPlayer extends BuiltInPlayer {
  @Override
  public int choose(Observation seen, RandomGenerator random) {
    int count = seen.moveCount();
    int best = seen.move(0);
    if (count == 1) {
      return best;
    }
    Policy policy = Policy.tuned(seen.variant());
    Outlook outlook = new Outlook(Clues.of(seen), seen.seat(), seen.hand().packed());
    double bestScore = outlook.score(best, policy);
    for (int n = 1; n < count; n++) {
      int move = seen.move(n);
      double score = outlook.score(move, policy);
      if (score > bestScore) {
        best = move;
        bestScore = score;
      }
    }
    return best;
  }
}
