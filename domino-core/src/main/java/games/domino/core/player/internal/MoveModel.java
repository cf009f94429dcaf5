package games.domino.core.player.internal;

import games.domino.core.internal.PackedPosition;
import games.domino.core.internal.Symmetry;
import games.domino.core.internal.Variant;

/**
 * How likely an unknown player is to make a move. Each move, apart from all others, is taken to be
 * careful, greedy or a whim. The odds are fixed, so nothing is learnt about who is playing.
 */
final class MoveModel {
  private static final double WHIM = 0.1;

  // The differences in score that make a move e times as likely.
  private static final double CAREFUL_SCALE = 2;
  private static final double GREEDY_SCALE = 0.5;

  private final Variant variant;
  private final Policy careful;

  MoveModel(Variant variant) {
    this.variant = variant;
    this.careful = Policy.tuned(variant);
  }

  /** The chance that the seat on turn, which can place a tile, plays this move or its twin. */
  double chanceOf(int played, PackedPosition position, Clues clues) {
    Outlook outlook = new Outlook(clues, position.turn(), position.mask(position.turn()));
    int chosen = Symmetry.canonical(variant, position.ends(), played);
    double carefulScore = outlook.score(chosen, careful);
    double greedyScore = outlook.score(chosen, Policy.GREEDY);
    int choices = 1;
    double carefulOdds = 1;
    double greedyOdds = 1;
    for (int n = position.moveCount() - 1; n >= 0; n--) {
      int move = position.move(n);
      if (move != chosen && Symmetry.isCanonical(variant, position.ends(), move)) {
        choices++;
        carefulOdds += odds(outlook.score(move, careful) - carefulScore, CAREFUL_SCALE);
        greedyOdds += odds(outlook.score(move, Policy.GREEDY) - greedyScore, GREEDY_SCALE);
      }
    }
    return WHIM / choices + (1 - WHIM) / 2 * (1 / carefulOdds + 1 / greedyOdds);
  }

  private static double odds(double advantage, double scale) {
    return StrictMath.exp(advantage / scale);
  }
}
