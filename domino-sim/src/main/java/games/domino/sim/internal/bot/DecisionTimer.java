package games.domino.sim.internal.bot;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.OptionalLong;
import java.util.concurrent.CopyOnWriteArrayList;

/** How long one bot's decisions take. Each session has a watch, so that threads share nothing. */
final class DecisionTimer {
  private static final Duration WORTH_SAYING = Duration.ofSeconds(3);

  private final List<Watch> watches = new CopyOnWriteArrayList<>();
  private long secondsToRemind = WORTH_SAYING.toSeconds();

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

  /** The seconds of a wait that has become long, and again when one is four times as long. */
  OptionalLong longWait() {
    long seconds = watches.stream().mapToLong(Watch::secondsSoFar).max().orElse(0);
    if (seconds < secondsToRemind) {
      return OptionalLong.empty();
    }
    secondsToRemind = 4 * seconds;
    return OptionalLong.of(seconds);
  }

  LongSummaryStatistics nanos() {
    LongSummaryStatistics nanos = new LongSummaryStatistics();
    watches.forEach(watch -> nanos.combine(watch.nanos));
    return nanos;
  }
}
