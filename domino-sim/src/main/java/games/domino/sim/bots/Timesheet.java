package games.domino.sim.bots;

import games.domino.sim.stats.DecisionTimes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;

/** The clocks of one bot's chairs. Each keeps its own figures, so that threads share nothing. */
final class Timesheet {
  private final BotSettings settings;
  private final List<MoveClock> clocks = new ArrayList<>();

  Timesheet(BotSettings settings) {
    this.settings = settings;
  }

  MoveClock newClock() {
    if (clocks.isEmpty()) {
      RunningTime.acquire();
    }
    MoveClock clock = new MoveClock(settings.moveTimeout(), settings.gameTime());
    clocks.add(clock);
    return clock;
  }

  /** Empty if no decision was timed. */
  Optional<DecisionTimes> total(String name) {
    LongSummaryStatistics nanos = new LongSummaryStatistics();
    clocks.forEach(clock -> nanos.combine(clock.decisions()));
    if (nanos.getCount() == 0) {
      return Optional.empty();
    }
    Duration mean = Duration.ofNanos(Math.round(nanos.getAverage()));
    return Optional.of(
        new DecisionTimes(name, nanos.getCount(), mean, Duration.ofNanos(nanos.getMax())));
  }

  void close() {
    if (!clocks.isEmpty()) {
      RunningTime.release();
    }
  }
}
