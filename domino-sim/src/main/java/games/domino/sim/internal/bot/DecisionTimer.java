package games.domino.sim.internal.bot;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.LongSummaryStatistics;
import java.util.function.Supplier;

/** Times the decisions of one session, so that threads share nothing. It limits none. */
final class DecisionTimer {
  private static final long IDLE = Long.MIN_VALUE;

  final LongSummaryStatistics nanos = new LongSummaryStatistics();
  private volatile long started = IDLE;

  /** Waits for a decision, which counts even if it throws. */
  <T> T time(Supplier<T> decision) {
    started = System.nanoTime();
    try {
      return decision.get();
    } finally {
      nanos.accept(System.nanoTime() - started);
      started = IDLE;
    }
  }

  /** Waits for a bot to load or start, which is no decision. */
  <T> T await(Supplier<T> start) {
    started = System.nanoTime();
    try {
      return start.get();
    } finally {
      started = IDLE;
    }
  }

  /** Of the wait that is under way. Any thread may ask. */
  long secondsSoFar() {
    long since = started;
    return since == IDLE ? 0 : NANOSECONDS.toSeconds(System.nanoTime() - since);
  }
}
