package games.domino.sim.cli;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;

/**
 * While open, turns Ctrl-C and other ends of the JVM into an interrupt of the thread that opened
 * it, and holds the JVM until that thread has finished its row and stopped its bots.
 */
final class CleanShutdown implements AutoCloseable {
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(5);
  private static volatile @Nullable CleanShutdown open;

  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread owner = Thread.currentThread();
  private final Terminal terminal;

  @SuppressWarnings("StaticAssignmentInConstructor") // A JVM has one command, and one end.
  CleanShutdown(Terminal terminal) {
    this.terminal = terminal;
    open = this;
  }

  /** Called by {@link ExitGuard} as the JVM ends. */
  static void stopRun() {
    CleanShutdown run = open;
    if (run != null) {
      run.owner.interrupt();
      if (!Uninterruptibles.awaitUninterruptibly(run.closed, LONGEST_WAIT)) {
        run.terminal.warn("the run did not stop in time; --resume mends a row that is cut short");
      }
    }
  }

  @Override
  public void close() {
    open = null;
    closed.countDown();
  }
}
