package games.domino.cli;

import com.google.common.util.concurrent.Uninterruptibles;
import games.domino.cli.console.Terminal;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The shutdown hook of a command. It turns Ctrl-C into an interrupt of a run, which then finishes
 * its row and stops its bots. If a player ends the JVM, its status might be 0, which would pass an
 * unfinished command off as a success.
 */
final class ExitGuard {
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(5);
  private static final CountDownLatch FINISHED = new CountDownLatch(1);
  private static volatile @Nullable Thread runner;

  private ExitGuard() {}

  static void install(Terminal terminal) {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> onExit(terminal), "domino-exit"));
  }

  /** Says that this thread plays games, and has things to tidy before the JVM ends. */
  static void waitForThisThread() {
    runner = Thread.currentThread();
  }

  /** The command's own end. */
  static void exit(int status) {
    FINISHED.countDown();
    System.exit(status);
  }

  private static void onExit(Terminal terminal) {
    if (FINISHED.getCount() == 0) {
      return;
    }
    boolean bySignal = false;
    try {
      Collection<StackTraceElement[]> stacks = Thread.getAllStackTraces().values();
      // A signal is told positively, since an exit on a virtual thread shows in no stack.
      bySignal = stacks.stream().anyMatch(ExitGuard::handlesSignal);
      Thread playing = runner;
      if (playing != null) {
        playing.interrupt();
        if (!Uninterruptibles.awaitUninterruptibly(FINISHED, LONGEST_WAIT)) {
          terminal.warn("the run did not stop in time; --resume mends a row that is cut short");
        }
      }
      if (!bySignal) {
        String place = stacks.stream().flatMap(ExitGuard::callerOfExit).findFirst().orElse("");
        terminal.warn(
            ("a Java player called System.exit" + place + ", which ends the command")
                + "; in a run with --isolate it would be a forfeit");
      }
    } finally {
      if (!bySignal) {
        Runtime.getRuntime().halt(Subcommand.FAILED);
      }
    }
  }

  private static boolean handlesSignal(StackTraceElement[] stack) {
    return Arrays.stream(stack).anyMatch(frame -> isExit(frame, "java.lang.Shutdown"))
        && Arrays.stream(stack).noneMatch(frame -> isExit(frame, "java.lang.Runtime"));
  }

  private static Stream<String> callerOfExit(StackTraceElement[] stack) {
    return Arrays.stream(stack)
        .dropWhile(frame -> !isExit(frame, "java.lang.Runtime"))
        .filter(frame -> !"java.base".equals(frame.getModuleName()))
        .map(frame -> " in " + frame);
  }

  private static boolean isExit(StackTraceElement frame, String className) {
    return frame.getClassName().equals(className) && frame.getMethodName().equals("exit");
  }
}
