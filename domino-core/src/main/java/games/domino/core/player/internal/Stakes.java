package games.domino.core.player.internal;

import games.domino.core.AwardRule;
import games.domino.core.LeadRule;
import games.domino.core.internal.MatchScore;
import games.domino.core.internal.Option;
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
    Variant variant = result.end().variant();
    MatchScore score = result.score();
    if (variant.match().ending(result.end()) != null) {
      return round(result, side);
    }
    int needed = 0;
    int rivalNeeds = Integer.MAX_VALUE;
    for (int each = 0; each < variant.sides(); each++) {
      int missing = score.target() - score.scores().get(each) - result.points(each);
      if (each == side) {
        needed = missing;
      } else {
        rivalNeeds = Math.min(rivalNeeds, missing);
      }
    }
    // The lead is a random walk, with a step of about a round's points for each round still to go.
    double step = variant.get(Option.AWARD) == AwardRule.FINISH ? 1.5 : variant.tiles().size();
    // Opening the next round is worth a small part of a step.
    double opening = variant.get(Option.LEAD) == LeadRule.WINNER ? 2 * round(result, side) - 1 : 0;
    double lead = rivalNeeds - needed + 0.15 * step * opening;
    return 0.5 + 0.5 * lead / Math.sqrt(lead * lead + 2 * step * (needed + rivalNeeds + step));
  }
}
