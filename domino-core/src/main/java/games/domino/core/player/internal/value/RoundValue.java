package games.domino.core.player.internal.value;

import games.domino.core.LeadRule;
import games.domino.core.internal.options.Option;
import games.domino.core.internal.round.Variant;
import games.domino.core.internal.scoring.MatchRule;
import games.domino.core.internal.scoring.MatchScore;
import games.domino.core.internal.scoring.Result;

/** What the end of a round is worth to a side that plays for it, from 0 to 1. */
public record RoundValue(Variant variant) {
  /** Opening the next round is worth this part of a round's points. */
  private static final double OPENING = 0.15;

  /** About how far a round moves one side's lead over another. */
  public double step() {
    return switch (variant.get(Option.AWARD)) {
      case FINISH -> 1.5;
      case ONE, OUT -> variant.get(Option.THREES) ? 6 : 1;
      case OWN -> variant.tiles().size() / 2.0;
      case OPPONENTS, DIFFERENCE, ALL, LOSERS -> variant.tiles().size();
    };
  }

  /** The round itself: 1 for a win, a half for a tie. */
  public static double round(Result result, int side) {
    return result.isTie() ? 0.5 : result.winningSide() == side ? 1 : 0;
  }

  /** The game: the round if that is all of it, and else a rough chance of winning the match. */
  public double game(Result result, int side) {
    if (result.score().isSingleRound()) {
      return round(result, side);
    }
    MatchRule match = variant.match();
    if (match.ending(result.end()) != null) {
      int best = match.bestSides(result.end());
      return (best >> side & 1) / (double) Integer.bitCount(best);
    }
    int total = match.total(result, side);
    if (variant.sides() == 2) {
      return chanceToBeat(result, side, total, 1 - side);
    }
    // The odds against finishing first are taken as the sum of the odds of each rival.
    double oddsAgainst = 0;
    for (int rival = 0; rival < variant.sides(); rival++) {
      oddsAgainst += rival == side ? 0 : 1 / chanceToBeat(result, side, total, rival) - 1;
    }
    return 1 / (1 + oddsAgainst);
  }

  private double chanceToBeat(Result result, int side, int total, int rival) {
    MatchScore score = result.score();
    int rivalTotal = variant.match().total(result, rival);
    if (variant.get(Option.LOVE) && variant.sides() == 2 && score.rounds() == 0) {
      // A side with points wins every round that it still needs, or all is even again.
      return 0.5
          + 0.5 / (1 << (score.target() - total))
          - 0.5 / (1 << (score.target() - rivalTotal));
    }
    // The lead is a random walk, with a step for each round still to go.
    double step = step();
    double toGo = Double.POSITIVE_INFINITY;
    if (score.target() > 0) {
      toGo = 2 * score.target() - total - rivalTotal + step;
    }
    if (score.rounds() > 0) {
      toGo = Math.min(toGo, step * (score.rounds() - score.round() - 1));
    }
    double opening =
        variant.get(Option.LEAD) == LeadRule.WINNER
            ? round(result, side) - round(result, rival)
            : 0;
    double lead =
        (variant.match().lowestWins() ? rivalTotal - total : total - rivalTotal)
            + OPENING * step * opening;
    return 0.5 + 0.5 * lead / Math.sqrt(lead * lead + 2 * step * toGo);
  }
}
