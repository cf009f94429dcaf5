package games.domino.sim.bots;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Times the decisions of one chair in {@link RunningTime}. Without a limit, nothing is late. */
final class MoveClock {
  private final @Nullable Duration limit;
  private volatile long deadline;
  private volatile boolean running;

  MoveClock(@Nullable Duration limit) {
    this.limit = limit;
    if (limit != null) {
      RunningTime.acquire();
    }
  }

  void start(Duration extra) {
    if (limit != null) {
      deadline = RunningTime.nanos() + limit.toNanos() + extra.toNanos();
      running = true;
    }
  }

  void stop() {
    if (limit != null) {
      running = false;
    }
  }

  /** Throws a {@link Forfeit} if the decision under way is late. */
  void check() {
    if (limit != null && isLateBy(Duration.ZERO)) {
      throw Forfeit.onTime(limit);
    }
  }

  /** Any thread may ask. */
  boolean isLateBy(Duration time) {
    return running
        && RunningTime.nanos() - deadline > time.toNanos()
        && RunningTime.beat() - deadline > time.toNanos();
  }

  /** Called once, when the run ends. */
  void retire() {
    if (limit != null) {
      RunningTime.release();
    }
  }
}
