package games.domino.sim;

import java.time.Duration;
import java.util.LongSummaryStatistics;

/**
 * How long a bot took over its decisions in one run, its start-up apart.
 *
 * @param name the name of the entrant, or of a partner in a partnership
 * @param decisions the number of decisions that were timed, late ones included
 * @param mean the mean time of a decision
 * @param slowest the time of the slowest decision
 * @since 0.2.0
 */
public record Timing(String name, long decisions, Duration mean, Duration slowest) {
  static Timing of(String name, LongSummaryStatistics nanos) {
    Duration mean = Duration.ofNanos(Math.round(nanos.getAverage()));
    return new Timing(name, nanos.getCount(), mean, Duration.ofNanos(nanos.getMax()));
  }

  @Override
  public String toString() {
    return name + ": mean " + mean + ", slowest " + slowest;
  }
}
