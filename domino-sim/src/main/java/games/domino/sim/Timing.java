package games.domino.sim;

import java.time.Duration;
import java.util.LongSummaryStatistics;

/**
 * How long a bot took over its decisions in one run, its start-up apart.
 *
 * @since 0.2.0
 */
public final class Timing {
  private final String name;
  private final LongSummaryStatistics nanos;

  Timing(String name, LongSummaryStatistics nanos) {
    this.name = name;
    this.nanos = nanos;
  }

  /** {@return the name of the entrant, or of a partner in a partnership} */
  public String name() {
    return name;
  }

  /** {@return the number of decisions that were timed, late ones included} */
  public long decisions() {
    return nanos.getCount();
  }

  /** {@return the mean time of a decision} */
  public Duration mean() {
    return Duration.ofNanos(Math.round(nanos.getAverage()));
  }

  /** {@return the time of the slowest decision} */
  public Duration slowest() {
    return Duration.ofNanos(nanos.getMax());
  }

  @Override
  public String toString() {
    return name() + ": mean " + mean() + ", slowest " + slowest();
  }
}
