package games.domino.core.player.internal;

import games.domino.core.internal.MatchScore;
import games.domino.core.internal.Position;
import games.domino.core.internal.Result;
import games.domino.core.internal.Variant;

/** What the end of a round is worth to a side, from 0 to 1. */
@FunctionalInterface
public interface Stakes {
  double worth(Result result, int side);

  /** The round itself: 1 for a win, a half for a tie. */
  static double round(Result result, int side) {
    return result.isTie() ? 0.5 : result.winningSide() == side ? 1 : 0;
  }

  /** The game: the round if that is all of it, and else a rough chance of winning the match. */
  static double game(Result result, int side) {
    Position end = result.end();
    MatchScore standing = end.setup().standing();
    if (standing.target() == 0 || result.reachesTarget()) {
      return round(result, side);
    }
    Variant variant = end.setup().variant();
    int needed = 0;
    int rivalNeeds = Integer.MAX_VALUE;
    for (int each = 0; each < variant.sides(); each++) {
      int missing = standing.target() - standing.scores().get(each) - result.points(each);
      if (each == side) {
        needed = missing;
      } else {
        rivalNeeds = Math.min(rivalNeeds, missing);
      }
    }
    // The lead is a random walk, with a step of about a round's points for each round still to go.
    double step = variant.award() == Variant.Award.FINISH ? 1.5 : Long.bitCount(variant.tiles());
    // Opening the next round is worth a small part of a step.
    double opening = variant.lead() == Variant.Lead.WINNER ? 2 * round(result, side) - 1 : 0;
    double lead = rivalNeeds - needed + 0.15 * step * opening;
    return 0.5 + 0.5 * lead / Math.sqrt(lead * lead + 2 * step * (needed + rivalNeeds + step));
  }
}
