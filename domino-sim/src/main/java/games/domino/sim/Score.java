package games.domino.sim;

import games.domino.sim.internal.stats.DealScores;
import games.domino.sim.internal.stats.Interval;
import java.util.Locale;

/**
 * A share of the points, from 0 to 1, with its 95% interval. A tie counts as half a win, or among
 * more sides as an equal share. The interval treats a deal, not a game, as the unit.
 *
 * @param value the share of the points that was won
 * @param low the lower end of the interval
 * @param high the upper end of the interval
 * @param hasVariance whether the deals scored differently
 */
public record Score(double value, double low, double high, boolean hasVariance) {
  static Score of(DealScores deals) {
    Interval interval = Interval.of(deals);
    return new Score(deals.mean(), interval.low(), interval.high(), deals.standardError() > 0);
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT, "%.2f%% (%.2f%% to %.2f%%)", 100 * value, 100 * low, 100 * high);
  }
}
