package games.domino.sim;

import games.domino.sim.internal.stats.DecisionTimes;
import java.time.Duration;

/**
 * How long a bot took over its decisions in one run, its start-up apart.
 *
 * @since 0.2.0
 */
public final class Timing {
  private final DecisionTimes times;

  Timing(DecisionTimes times) {
    this.times = times;
  }

  /** {@return the name of the entrant, or of a partner in a partnership} */
  public String name() {
    return times.name();
  }

  /** {@return the number of decisions that were timed, late ones included} */
  public long decisions() {
    return times.decisions();
  }

  /** {@return the mean time of a decision} */
  public Duration mean() {
    return times.mean();
  }

  /** {@return the time of the slowest decision} */
  public Duration slowest() {
    return times.slowest();
  }

  @Override
  public String toString() {
    return name() + ": mean " + mean() + ", slowest " + slowest();
  }
}
