package games.domino.sim.bots;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Time that stands still while this JVM does: after Ctrl-Z, with the lid shut, or in a long garbage
 * collection. A thread takes its pulse, and a gap between two beats that is too long is left out.
 */
final class RunningTime {
  private static final long BEAT_NANOS = Duration.ofMillis(5).toNanos();
  private static final long LONGEST_GAP_NANOS = Duration.ofMillis(30).toNanos();

  private static volatile long lastBeat = System.nanoTime();
  private static volatile long leftOut;
  private static volatile @Nullable Thread pulse;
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

  static long nanos() {
    // Read in this order, a pause between any two of the lines shows as a gap.
    long beat = lastBeat;
    long paused = leftOut;
    long now = System.nanoTime();
    return now - beat <= LONGEST_GAP_NANOS ? now - paused : beat();
  }

  private static synchronized long beat() {
    long now = System.nanoTime();
    long gap = now - lastBeat;
    long paused = leftOut + (gap > LONGEST_GAP_NANOS ? gap : 0);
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
