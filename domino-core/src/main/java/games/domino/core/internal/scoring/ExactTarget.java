package games.domino.core.internal.scoring;

import com.google.common.collect.ImmutableList;
import games.domino.core.Ending;
import games.domino.core.ScoreReason;
import java.util.Set;

/**
 * A total may not pass the target. A last tile's points and its award stand or fall together.
 *
 * @param counts the rules that score in play before this one
 */
record ExactTarget(ImmutableList<ScoringRule.InPlay> counts)
    implements ScoringRule.InPlay, ScoringRule.AtEnd {
  @Override
  public ScoreReason reason() {
    return ScoreReason.EXACT;
  }

  @Override
  public ScoreReason reason(Result result) {
    return reason();
  }

  @Override
  public int apply(Placement placement, int points) {
    return overshoots(placement, points) ? 0 : points;
  }

  @Override
  public int apply(Result result, int side, int points) {
    if (result.ending() == Ending.BLOCKED || counts.isEmpty()) {
      int roundPoints = result.end().pointsInPlay(side) + points;
      return result.score().passesTarget(side, roundPoints) ? 0 : points;
    }
    Placement last = Placement.leadingTo(result.end());
    int counted = 0;
    for (ScoringRule.InPlay rule : counts) {
      counted = rule.apply(last, counted);
    }
    return overshoots(last, counted) ? 0 : points;
  }

  /** The awards that go with this rule all give 1 for going out, before any doubling. */
  private static boolean overshoots(Placement placement, int points) {
    int award = placement.goesOut() ? placement.score().multiplier() : 0;
    return placement.score().passesTarget(placement.side(), placement.roundPoints(points) + award);
  }

  /** It reads the points so far only to compare them with the target, which search leaves out. */
  @Override
  public Set<Reads> reads() {
    return Set.of();
  }
}
