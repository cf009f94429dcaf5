package games.domino.sim.internal.bot.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import games.domino.sim.internal.game.Forfeit;
import games.domino.sim.internal.game.RunFailure;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * One process of a bot, which starts with its first line. A thread of its own writes and reads,
 * since neither can be given up if the process, or a child that escaped the kill, holds the pipe.
 */
public final class BotProcess {
  private static final int MAX_ANSWER_BYTES = 4000;
  private static final int MAX_PRINTED_BYTES = 10_000;
  private static final long QUICK_NANOS = 200_000;
  private static final long GLANCE_NANOS = Duration.ofMillis(10).toNanos();
  private static final Duration LAST_WORDS_WAIT = Duration.ofSeconds(1);
  private static final ThreadFactory DAEMONS =
      new ThreadFactoryBuilder().setDaemon(true).setNameFormat("domino-bot").build();

  /** The system's numbers for a file that is missing, or may not be run. */
  private static final Pattern NO_PROGRAM = Pattern.compile("error(=|: )(2|13)\\b");

  /**
   * How to start and end the processes of one bot.
   *
   * @param unset variables that they do not inherit
   * @param printed takes their standard error and their comments, line by line
   * @param exitWait how long one may live on after its input has closed
   */
  public record Launch(
      List<String> command, List<String> unset, Consumer<String> printed, Duration exitWait) {}

  /** What came of a request. */
  public sealed interface Reply {}

  public record Answer(String text, Duration time) implements Reply {}

  public record Late() implements Reply {}

  /** No answer can come. The fate says what the process did, such as "exited with status 1". */
  public record Gone(String fate) implements Reply {}

  final Launch launch;
  private final ExecutorService pipes = Executors.newSingleThreadExecutor(DAEMONS);
  private final ExecutorService errors = Executors.newSingleThreadExecutor(DAEMONS);
  private @Nullable ProcessTree tree;
  private boolean answered;

  BotProcess(Launch launch) {
    this.launch = launch;
  }

  public boolean hasAnswered() {
    return answered;
  }

  boolean hasEnded() {
    return pipes.isShutdown();
  }

  /** Sends a line, and waits for one that is not a comment. */
  public Reply ask(String request, Duration limit) {
    try {
      ProcessTree running = running();
      return await(running, pipes.submit(() -> exchange(running.process, request)), limit);
    } catch (IOException e) {
      if (!NO_PROGRAM.matcher(e.toString()).find()) {
        throw new RunFailure("cannot start a process, which is charged to nobody: " + e, e);
      }
      return new Gone("could not be found or run");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new RunFailure("interrupted", e);
    }
  }

  /** Sends a line that needs no answer, and does not wait for it to be read. */
  public void tell(String line) {
    try {
      Process process = running().process;
      pipes.execute(() -> send(process, line));
    } catch (IOException cannotStart) {
      // The next request meets the same trouble, in a game that it can be charged to.
    }
  }

  private synchronized ProcessTree running() throws IOException {
    if (hasEnded()) {
      throw new RunFailure("the run is over");
    }
    if (tree == null) {
      tree = new ProcessTree(launch.command(), launch.unset(), Redirect.PIPE);
      InputStream stream = tree.process.getErrorStream();
      errors.execute(() -> printAll(stream));
    }
    return tree;
  }

  /**
   * Waits in glances, and counts none as longer than two. So the bot is not charged while this JVM
   * stands still, as after Ctrl-Z or to collect garbage.
   */
  private Reply await(ProcessTree running, Future<String> line, Duration limit)
      throws InterruptedException {
    long waited = 0;
    try {
      do {
        long start = System.nanoTime();
        glanceAt(line, waited < QUICK_NANOS);
        waited += Math.min(System.nanoTime() - start, 2 * GLANCE_NANOS);
        if (waited > limit.toNanos()) {
          return new Late();
        }
      } while (!line.isDone() && running.process.isAlive());
      String text = line.get(LAST_WORDS_WAIT.toNanos(), NANOSECONDS);
      if (!answered) {
        answered = true;
        running.noteDescendants();
      }
      return new Answer(text, Duration.ofNanos(waited));
    } catch (ExecutionException | TimeoutException e) {
      return new Gone(
          e.getCause() instanceof Forfeit endless
              ? String.valueOf(endless.getMessage())
              : running.fate());
    }
  }

  @SuppressWarnings("ThreadPriorityCheck") // No result depends on the yield.
  private static void glanceAt(Future<String> line, boolean justAsked)
      throws InterruptedException, ExecutionException {
    if (justAsked) {
      // To sleep and be woken takes longer than a quick bot does.
      Thread.yield();
      return;
    }
    try {
      line.get(GLANCE_NANOS, NANOSECONDS);
    } catch (TimeoutException notYet) {
      // The caller keeps the time.
    }
  }

  private String exchange(Process process, String request) throws IOException {
    send(process, request);
    InputStream output = process.getInputStream();
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = output.read(); next != '\n'; next = output.read()) {
      if (next < 0) {
        throw new EOFException();
      } else if (next == '#' && line.size() == 0) {
        printLine(next, output);
      } else if (line.size() < MAX_ANSWER_BYTES) {
        line.write(next);
      } else {
        throw new Forfeit("answered with a line longer than " + MAX_ANSWER_BYTES + " bytes");
      }
    }
    return line.toString(UTF_8);
  }

  private static void send(Process process, String line) {
    try {
      process.getOutputStream().write(line.getBytes(UTF_8));
      process.getOutputStream().flush();
    } catch (IOException closed) {
      // What the process printed before it went decides, so that timing does not.
    }
  }

  /** Reads to the end, so that the process never blocks on this stream. */
  private void printAll(InputStream stream) {
    try {
      for (int first = stream.read(); first >= 0; first = stream.read()) {
        printLine(first, stream);
      }
    } catch (IOException killed) {
      // The stream closes when its process is killed.
    }
  }

  /** Drops the end of a line that is too long to keep. */
  private void printLine(int first, InputStream rest) throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = first; next >= 0 && next != '\n'; next = rest.read()) {
      if (line.size() < MAX_PRINTED_BYTES) {
        line.write(next);
      }
    }
    launch.printed().accept(line.toString(UTF_8).stripTrailing());
  }

  /** Ends the input after any answer that is due, and lets no process start. */
  synchronized void hangUp() {
    if (tree != null && !hasEnded()) {
      tree.noteDescendants();
      Process process = tree.process;
      pipes.execute(() -> IOUtils.closeQuietly(process.getOutputStream()));
      pipes.execute(() -> printAll(process.getInputStream()));
    }
    pipes.shutdown();
  }

  /**
   * Gives the process some time to exit, kills all that is left of it, and takes its last words.
   */
  public synchronized void end(Duration time) {
    pipes.shutdown();
    errors.shutdown();
    if (tree != null) {
      tree.end(time);
      tree = null;
      for (ExecutorService reader : List.of(pipes, errors)) {
        var unused = Uninterruptibles.awaitTerminationUninterruptibly(reader, LAST_WORDS_WAIT);
      }
    }
  }
}
