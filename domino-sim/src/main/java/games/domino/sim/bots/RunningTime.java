package games.domino.sim.bots;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Time that stands still while this JVM does: after Ctrl-Z, with the lid shut, or to collect
 * garbage, which may be any player's. A thread takes its pulse, and too long a gap between beats is
 * left out.
 */
final class RunningTime {
  private static final long BEAT_NANOS = Duration.ofMillis(5).toNanos();
  private static final long LONGEST_GAP_NANOS = Duration.ofMillis(30).toNanos();
  private static final GarbageCollectorMXBean[] COLLECTORS =
      ManagementFactory.getGarbageCollectorMXBeans().toArray(new GarbageCollectorMXBean[0]);

  private static volatile long lastBeat = System.nanoTime();
  private static volatile long leftOut;
  private static volatile @Nullable Thread pulse;
  private static long collectedMillis;
  private static int users;

  private RunningTime() {}

  /** Keeps time until the matching {@link #release}. */
  static synchronized void acquire() {
    if (users++ == 0) {
      Thread thread = new Thread(RunningTime::keepBeating, "domino-move-clock");
      thread.setDaemon(true);
      pulse = thread;
      thread.start();
    }
  }

  static synchronized void release() {
    if (--users == 0) {
      pulse = null;
    }
  }

  /** Cheap, but may be ahead by what was collected since the last beat. */
  static long nanos() {
    // Read in this order, a pause between any two of the lines shows as a gap.
    long beat = lastBeat;
    long paused = leftOut;
    long now = System.nanoTime();
    return now - beat <= LONGEST_GAP_NANOS ? now - paused : beat();
  }

  /** Exact. It allocates nothing, so that the pulse outlives a full heap. */
  static synchronized long beat() {
    long before = collectedMillis;
    collectedMillis = 0;
    for (GarbageCollectorMXBean collector : COLLECTORS) {
      collectedMillis += collector.getCollectionTime();
    }
    long now = System.nanoTime();
    long gap = now - lastBeat;
    long paused =
        leftOut
            + (gap > LONGEST_GAP_NANOS
                ? gap
                : Math.min(gap, (collectedMillis - before) * 1_000_000));
    leftOut = paused;
    lastBeat = now;
    return now - paused;
  }

  private static void keepBeating() {
    while (Thread.currentThread().equals(pulse)) {
      beat();
      LockSupport.parkNanos(BEAT_NANOS);
    }
  }
}
