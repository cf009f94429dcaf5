package games.domino.core.player.internal.montecarlo;

import games.domino.core.internal.round.Observation;
import games.domino.core.player.internal.heuristic.Clues;
import games.domino.core.player.internal.heuristic.MoveScorer;
import games.domino.core.player.internal.heuristic.TunedWeights;
import games.domino.core.player.internal.heuristic.Weights;

/**
 * How likely an unknown player is to make a move. Each move, apart from all others, is taken to be
 * careful, greedy or a whim. The odds are fixed, so nothing is learnt about who is playing.
 */
final class MoveModel {
  private static final double WHIM = 0.1;

  // The differences in score that make a move e times as likely.
  private static final double CAREFUL_SCALE = 2;
  private static final double GREEDY_SCALE = 0.5;

  private MoveModel() {}

  /** The chance that the seat on turn, which has a choice, plays this move or its twin. */
  static double chanceOf(int played, Observation seen, Clues clues) {
    MoveScorer scorer = clues.scorer(seen);
    Weights careful = TunedWeights.weights(clues.family());
    int chosen = clues.canonical(played);
    double carefulScore = scorer.score(chosen, careful);
    double greedyScore = scorer.greedyScore(chosen);
    int choices = 1;
    double carefulOdds = 1;
    double greedyOdds = 1;
    for (int n = seen.moveCount() - 1; n >= 0; n--) {
      int move = seen.move(n);
      if (move != chosen && clues.canonical(move) == move) {
        choices++;
        carefulOdds += odds(scorer.score(move, careful) - carefulScore, CAREFUL_SCALE);
        greedyOdds += odds(scorer.greedyScore(move) - greedyScore, GREEDY_SCALE);
      }
    }
    return WHIM / choices + (1 - WHIM) / 2 * (1 / carefulOdds + 1 / greedyOdds);
  }

  private static double odds(double advantage, double scale) {
    return StrictMath.exp(advantage / scale);
  }
}
