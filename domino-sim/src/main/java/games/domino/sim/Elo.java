package games.domino.sim;

import games.domino.sim.internal.stats.DealScores;
import games.domino.sim.internal.stats.Interval;
import java.util.OptionalDouble;

/**
 * How much stronger the first of two entrants is, on the Elo scale. A figure is empty where it is
 * unbounded, and all but the difference itself are empty when every deal scored the same.
 *
 * @param difference the difference that the score implies
 * @param low the lower end of the 95% interval
 * @param high the upper end of the 95% interval
 * @param los the likelihood of superiority: how sure it is, from 0 to 1, that the first is stronger
 */
public record Elo(
    OptionalDouble difference, OptionalDouble low, OptionalDouble high, OptionalDouble los) {
  static Elo of(DealScores deals) {
    if (deals.standardError() == 0) {
      OptionalDouble none = OptionalDouble.empty();
      return new Elo(implied(deals.mean()), none, none, none);
    }
    Interval interval = Interval.of(deals);
    OptionalDouble los = OptionalDouble.of(interval.chanceAboveEven());
    return new Elo(implied(deals.mean()), implied(interval.low()), implied(interval.high()), los);
  }

  private static OptionalDouble implied(double score) {
    return score > 0 && score < 1
        ? OptionalDouble.of(400 * StrictMath.log10(score / (1 - score)))
        : OptionalDouble.empty();
  }

  @Override
  public String toString() {
    return difference().isPresent() ? "Elo " + difference().getAsDouble() : "Elo unbounded";
  }
}
