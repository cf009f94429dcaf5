package games.domino.sim;

import games.domino.sim.internal.stats.DealScores;
import games.domino.sim.internal.stats.Interval;
import java.util.OptionalDouble;

/**
 * How much stronger the first of two entrants is, on the Elo scale. A figure is empty where it is
 * unbounded, and all but the difference itself are empty when every deal scored the same.
 */
public final class Elo {
  private final DealScores deals;
  private final Interval interval;

  Elo(DealScores deals) {
    this.deals = deals;
    interval = new Interval(deals);
  }

  /** {@return the difference that the score implies} */
  public OptionalDouble difference() {
    return of(deals.mean());
  }

  /** {@return the lower end of the 95% interval} */
  public OptionalDouble low() {
    return deals.standardError() > 0 ? of(interval.low()) : OptionalDouble.empty();
  }

  /** {@return the upper end of the 95% interval} */
  public OptionalDouble high() {
    return deals.standardError() > 0 ? of(interval.high()) : OptionalDouble.empty();
  }

  /**
   * {@return the likelihood of superiority: how sure it is, from 0 to 1, that the first is
   * stronger}
   */
  public OptionalDouble los() {
    return deals.standardError() > 0
        ? OptionalDouble.of(interval.chanceAboveEven())
        : OptionalDouble.empty();
  }

  private static OptionalDouble of(double score) {
    return score > 0 && score < 1
        ? OptionalDouble.of(400 * StrictMath.log10(score / (1 - score)))
        : OptionalDouble.empty();
  }

  @Override
  public String toString() {
    return difference().isPresent() ? "Elo " + difference().getAsDouble() : "Elo unbounded";
  }
}
