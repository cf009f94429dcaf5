package games.domino.sim.bots;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import org.jspecify.annotations.Nullable;

/** Lines to and from one process of an outside program. */
final class Conversation {
  private static final int MAX_ANSWER_BYTES = 1000;
  private static final Duration FIRST_ANSWER_EXTRA = Duration.ofSeconds(10);
  private static final Duration EXIT_WAIT = Duration.ofSeconds(2);
  private static final ScheduledThreadPoolExecutor ALARMS =
      new ScheduledThreadPoolExecutor(
          1, new ThreadFactoryBuilder().setDaemon(true).setNameFormat("domino-move-clock").build());

  static {
    ALARMS.setRemoveOnCancelPolicy(true);
  }

  private final ProcessTree tree;
  private final Thread errorReader;
  private final Stopwatch sinceStart = Stopwatch.createStarted();
  private Duration extra = FIRST_ANSWER_EXTRA;
  private volatile boolean late;
  private volatile boolean asking;

  Conversation(List<String> command, ErrorRelay errors) throws IOException {
    tree = new ProcessTree(command);
    errorReader = errors.drain(tree.process.getErrorStream());
  }

  /**
   * The line that answers a request; empty if the process has gone.
   *
   * @throws Forfeit if the answer is late or endless
   */
  Optional<String> ask(String request, @Nullable Duration timeout) {
    // Killing the process is the one thing that ends both a blocked read and a blocked write.
    Future<?> alarm =
        timeout == null
            ? null
            : ALARMS.schedule(this::timeOut, timeout.plus(extra).toNanos(), NANOSECONDS);
    extra = Duration.ZERO;
    asking = true;
    try {
      send(request);
      Optional<String> answer = readLine();
      if (timeout != null && alarm != null && (!alarm.cancel(false) || late)) {
        throw Forfeit.onTime(timeout);
      }
      return answer;
    } finally {
      asking = false;
      if (alarm != null) {
        alarm.cancel(false);
      }
    }
  }

  Duration age() {
    return sinceStart.elapsed();
  }

  private void timeOut() {
    late = true;
    tree.kill();
  }

  private void send(String request) {
    try {
      OutputStream input = tree.process.getOutputStream();
      input.write(request.getBytes(UTF_8));
      input.flush();
    } catch (IOException closed) {
      // What the process printed before it went decides, so that timing does not.
    }
  }

  private Optional<String> readLine() {
    InputStream output = tree.process.getInputStream();
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    try {
      for (int next = output.read(); next >= 0; next = output.read()) {
        if (next == '\n') {
          return Optional.of(line.toString(UTF_8));
        }
        if (line.size() == MAX_ANSWER_BYTES) {
          throw new Forfeit("answered with a line longer than " + MAX_ANSWER_BYTES + " bytes");
        }
        line.write(next);
      }
      return Optional.empty();
    } catch (IOException closed) {
      return Optional.empty();
    }
  }

  /** What became of a process that gave no answer. */
  String fate() {
    return tree.awaitExit(EXIT_WAIT)
        ? "exited with status " + tree.process.exitValue()
        : "closed its standard output";
  }

  /** Tells an idle process that the run is over, by ending its input, and kills a busy one. */
  void hangUp() {
    if (asking) {
      tree.kill();
    }
    ProcessTree.closeInput(tree.process);
  }

  /** Gives the process some time to exit, then kills all that is left of it. */
  void close(Duration time) {
    tree.awaitExit(time);
    tree.kill();
    tree.awaitExit(EXIT_WAIT);
    Uninterruptibles.joinUninterruptibly(errorReader, EXIT_WAIT);
  }
}
