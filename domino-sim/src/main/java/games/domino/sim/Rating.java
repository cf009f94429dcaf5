package games.domino.sim;

import games.domino.sim.internal.stats.Ratings;
import java.util.Locale;

/**
 * A Bradley–Terry rating on the Elo scale, with its 95% interval. It is always finite. The interval
 * treats a deal, not a game, as the unit.
 *
 * @since 0.2.0
 */
public final class Rating {
  private final Ratings.Estimate estimate;

  Rating(Ratings.Estimate estimate) {
    this.estimate = estimate;
  }

  /**
   * {@return how far the entrant is above the {@linkplain Summary#anchor anchor}, or else above the
   * mean of its {@linkplain Summary#ratingGroups group}}
   */
  public double value() {
    return estimate.value();
  }

  /** {@return the lower end of the interval} */
  public double low() {
    return estimate.value() - estimate.reach();
  }

  /** {@return the upper end of the interval} */
  public double high() {
    return estimate.value() + estimate.reach();
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%+.1f (%+.1f to %+.1f)", value(), low(), high());
  }
}
