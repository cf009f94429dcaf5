package games.domino.core.internal;

import games.domino.core.ScoreReason;
import java.util.Set;

/**
 * Points for open ends whose total is a multiple of some number.
 *
 * @param worth what each time that the divisor goes into the total scores
 */
record Count(ScoreReason reason, int divisor, int worth) implements ScoringRule.InPlay {
  static final Count FIVES = new Count(ScoreReason.FIVES, 5, 5);
  static final Count THIRDS = new Count(ScoreReason.THREES, 3, 1);
  static final Count FIFTHS = new Count(ScoreReason.FIVES, 5, 1);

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
