package games.domino.sim;

import games.domino.sim.internal.stats.Ratings;
import java.util.Locale;

/**
 * A Bradley–Terry rating on the Elo scale, with its 95% interval. It is always finite. The interval
 * treats a deal, not a game, as the unit.
 *
 * @param value how far the entrant is above the {@linkplain Summary#anchor anchor}, or else above
 *     the mean of its {@linkplain Summary#ratingGroups group}
 * @param low the lower end of the interval
 * @param high the upper end of the interval
 * @since 0.2.0
 */
public record Rating(double value, double low, double high) {
  static Rating of(Ratings.Estimate estimate) {
    double value = estimate.value();
    return new Rating(value, value - estimate.reach(), value + estimate.reach());
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%+.1f (%+.1f to %+.1f)", value, low, high);
  }
}
