package games.domino.core.internal.scoring;

import games.domino.core.ScoreReason;
import java.util.Set;

/**
 * Points for open ends whose total is a multiple of some number.
 *
 * @param worth what each time that the divisor goes into the total scores
 */
record CountRule(ScoreReason reason, int divisor, int worth) implements ScoringRule.InPlay {
  static final CountRule FIVES = new CountRule(ScoreReason.FIVES, 5, 5);
  static final CountRule THIRDS = new CountRule(ScoreReason.THREES, 3, 1);
  static final CountRule FIFTHS = new CountRule(ScoreReason.FIVES, 5, 1);

  @Override
  public int apply(Placement placement, int points) {
    return points + of(placement.count());
  }

  int of(int count) {
    int times = count / divisor;
    return times * divisor == count ? times * worth : 0;
  }

  @Override
  public Set<Reads> reads() {
    return Set.of(Reads.SHAPE_OF_LINE);
  }
}
