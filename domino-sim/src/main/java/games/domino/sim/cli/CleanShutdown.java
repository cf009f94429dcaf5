package games.domino.sim.cli;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.CountDownLatch;

/**
 * While open, turns Ctrl-C and other ends of the JVM into an interrupt of the thread that opened
 * it, and holds the JVM until that thread has finished its row and stopped its bots.
 */
final class CleanShutdown implements AutoCloseable {
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(5);

  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread hook;

  CleanShutdown(Terminal terminal) {
    Thread owner = Thread.currentThread();
    hook =
        new Thread(
            () -> {
              owner.interrupt();
              boolean byPlayer = someThreadCalledExit(owner);
              if (!Uninterruptibles.awaitUninterruptibly(closed, LONGEST_WAIT)) {
                terminal.warn(
                    "the run did not stop in time; --resume mends a row that is cut short");
              }
              // Its status might be 0, which would pass an unfinished run off as a success.
              if (byPlayer) {
                terminal.warn("a Java player called System.exit, which ends the run");
                Runtime.getRuntime().halt(Subcommand.FAILED);
              }
            });
    Runtime.getRuntime().addShutdownHook(hook);
  }

  private static boolean someThreadCalledExit(Thread except) {
    return Thread.getAllStackTraces().entrySet().stream()
        .filter(thread -> !thread.getKey().equals(except))
        .flatMap(thread -> Arrays.stream(thread.getValue()))
        .anyMatch(
            frame ->
                frame.getClassName().equals("java.lang.Runtime")
                    && frame.getMethodName().equals("exit"));
  }

  @Override
  public void close() {
    closed.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      // The hook is already running, and has just been released.
    }
  }
}
