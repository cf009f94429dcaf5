package games.domino.core.player.internal.montecarlo;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Supplier;
import com.google.common.primitives.Ints;
import games.domino.core.Rules;
import games.domino.core.internal.Access;
import games.domino.core.internal.options.Option;
import games.domino.core.internal.round.Variant;
import games.domino.core.internal.scoring.MatchRule;
import games.domino.core.internal.scoring.MatchScore;
import games.domino.core.internal.scoring.Result;
import games.domino.core.player.internal.heuristic.RuleFamily;
import games.domino.core.player.internal.value.RoundValue;
import java.util.Arrays;

/**
 * A side's chance to win the match once a round has ended. To choose a move, the rough {@link
 * RoundValue} will do; these odds are for showing, and so follow the measured {@link MatchPace} of
 * the rules.
 */
public final class MatchOdds {
  /** Makes a logistic curve as wide as a normal one. */
  private static final double SLOPE = Math.PI / Math.sqrt(3);

  /** Uneven scores overshoot the target, which makes the race longer. Fitted to self-play. */
  private static final double OVERSHOOT = 0.6;

  /** The rounds that it takes besides, to land on an exact target. Fitted likewise. */
  private static final double EXACT_FINISH = 1.25;

  /** A bound for freak rules, under which the opener always wins. */
  private static final double MOST_PERSISTENCE = 0.9;

  private final Variant variant;

  /** Not measured until a playout ends with the match still open. */
  private final Supplier<MatchPace> measured;

  public MatchOdds(Rules rules) {
    variant = Access.get().variant(rules);
    measured = MatchPace.of(rules);
  }

  public double chance(Result result, int side) {
    MatchRule match = variant.match();
    if (match.ending(result.end()) != null) {
      return new RoundValue(variant).game(result, side);
    }
    int[] totals = new int[variant.sides()];
    Arrays.setAll(totals, each -> match.total(result, each));
    MatchScore score = result.score();
    MatchPace pace = requireNonNull(measured.get());
    // If both sides were given points to start with, nothing can wipe them.
    boolean mayBeWiped = variant.get(Option.LOVE) && Ints.contains(totals, 0);
    if (mayBeWiped && totals.length == 2 && score.rounds() == 0) {
      return 0.5 + (sweep(pace, score, totals[side]) - sweep(pace, score, totals[1 - side])) / 2;
    }
    // Each lead is a random walk. Where the winner opens, wins come in runs, and that widens it.
    double beyondShare = (pace.streak() * totals.length - 1) / (totals.length - 1);
    double persistence = Math.min(beyondShare, MOST_PERSISTENCE);
    double swing = pace.swing() / (1 - persistence);
    double spread = Math.sqrt(swing * roundsToGo(pace, score, totals));
    double opening = pace.opening() / (1 - persistence);
    double odds = 0;
    for (int rival = 0; rival < totals.length; rival++) {
      double lead =
          (match.lowestWins() ? totals[rival] - totals[side] : totals[side] - totals[rival])
              + opening * (RoundValue.round(result, side) - RoundValue.round(result, rival));
      odds += StrictMath.exp(-SLOPE * lead / spread);
    }
    return 1 / odds;
  }

  /** A side with points wins every round that it still needs, or all is even again. */
  private static double sweep(MatchPace pace, MatchScore score, int total) {
    return total == 0 ? 0 : StrictMath.pow(pace.streak(), score.target() - total);
  }

  private double roundsToGo(MatchPace pace, MatchScore score, int[] totals) {
    double rounds = score.rounds() > 0 ? score.rounds() - score.round() - 1 : Double.MAX_VALUE;
    if (score.target() == 0) {
      return rounds;
    }
    int[] sorted = totals.clone();
    Arrays.sort(sorted);
    double front = (sorted[sorted.length - 1] + sorted[sorted.length - 2]) / 2.0;
    // Points from the ends come a few at a time, and so stop near the target.
    double overshoot =
        RuleFamily.countsEnds(variant)
            ? 0
            : OVERSHOOT * pace.swing() / (pace.points() * totals.length);
    double wait = variant.get(Option.EXACT) ? EXACT_FINISH : 0;
    return Math.min(rounds, (score.target() - front + overshoot) / pace.points() + wait);
  }
}
