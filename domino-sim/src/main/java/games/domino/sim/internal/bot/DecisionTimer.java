package games.domino.sim.internal.bot;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import games.domino.sim.internal.stats.DecisionTimes;
import java.time.Duration;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/** How long one bot's decisions take. Each session has a watch, so that threads share nothing. */
public final class DecisionTimer {
  private static final Duration WORTH_SAYING = Duration.ofSeconds(3);

  private final BotLog log;
  private final List<Watch> watches = new CopyOnWriteArrayList<>();
  private long secondsToRemind = WORTH_SAYING.toSeconds();

  DecisionTimer(BotLog log) {
    this.log = log;
  }

  /** Times one wait after another. It limits none. */
  static final class Watch {
    private static final long IDLE = Long.MIN_VALUE;

    private final LongSummaryStatistics nanos = new LongSummaryStatistics();
    private volatile long started = IDLE;

    void start() {
      started = System.nanoTime();
    }

    /** Counts the wait as a decision. */
    void stop() {
      nanos.accept(System.nanoTime() - started);
      cancel();
    }

    void cancel() {
      started = IDLE;
    }

    private long secondsSoFar() {
      long since = started;
      return since == IDLE ? 0 : NANOSECONDS.toSeconds(System.nanoTime() - since);
    }
  }

  Watch newWatch() {
    Watch watch = new Watch();
    watches.add(watch);
    return watch;
  }

  /** Names the bot if the run has waited long for it, and again for a wait four times as long. */
  void remind() {
    long seconds = watches.stream().mapToLong(Watch::secondsSoFar).max().orElse(0);
    if (seconds >= secondsToRemind) {
      secondsToRemind = 4 * seconds;
      log.noteWait(seconds);
    }
  }

  /** Empty if no decision was timed. */
  Optional<DecisionTimes> total() {
    LongSummaryStatistics nanos = new LongSummaryStatistics();
    watches.forEach(watch -> nanos.combine(watch.nanos));
    if (nanos.getCount() == 0) {
      return Optional.empty();
    }
    Duration mean = Duration.ofNanos(Math.round(nanos.getAverage()));
    return Optional.of(
        new DecisionTimes(log.name(), nanos.getCount(), mean, Duration.ofNanos(nanos.getMax())));
  }
}
