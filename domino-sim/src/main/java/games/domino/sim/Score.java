package games.domino.sim;

import games.domino.sim.internal.stats.DealScores;
import games.domino.sim.internal.stats.Interval;
import java.util.Locale;

/**
 * A share of the points, from 0 to 1, with its 95% interval. A tie counts as half a win, or among
 * more sides as an equal share. The interval treats a deal, not a game, as the unit.
 */
public final class Score {
  private final DealScores deals;
  private final Interval interval;

  Score(DealScores deals) {
    this.deals = deals;
    interval = new Interval(deals);
  }

  /** {@return the share of the points that was won} */
  public double value() {
    return deals.mean();
  }

  /** {@return the lower end of the interval} */
  public double low() {
    return interval.low();
  }

  /** {@return the upper end of the interval} */
  public double high() {
    return interval.high();
  }

  /** {@return whether the deals scored differently} */
  public boolean hasVariance() {
    return deals.standardError() > 0;
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT, "%.2f%% (%.2f%% to %.2f%%)", 100 * value(), 100 * low(), 100 * high());
  }
}
