package games.domino.sim.internal.bot.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import games.domino.sim.internal.game.Forfeit;
import games.domino.sim.internal.game.RunFailure;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One process of a bot, which starts with its first line. A thread of its own writes and reads,
 * since neither can be given up if the process, or a child that escaped the kill, holds the pipe.
 */
public final class BotProcess {
  private static final int MAX_ANSWER_BYTES = 4000;
  private static final long QUICK_NANOS = 200_000;
  private static final long GLANCE_NANOS = Duration.ofMillis(10).toNanos();
  private static final Duration LAST_WORDS_WAIT = Duration.ofSeconds(1);
  private static final Duration EXIT_WAIT = Duration.ofSeconds(2);
  private static final ThreadFactory DAEMONS =
      new ThreadFactoryBuilder().setDaemon(true).setNameFormat("domino-bot").build();

  /** The system's numbers for a file that is missing, or may not be run. */
  private static final Pattern NO_PROGRAM = Pattern.compile("error(=|: )(2|13)\\b");

  /** What came of a request. */
  public sealed interface Reply {}

  public record Answer(String text, Duration time) implements Reply {}

  public record Late() implements Reply {}

  /** No answer can come. The fate says what the process did, such as "exited with status 1". */
  public record Gone(String fate) implements Reply {}

  final ProcessPool.BotAtSeat botAtSeat;
  private final ExecutorService pipes = Executors.newSingleThreadExecutor(DAEMONS);
  private final ExecutorService errors = Executors.newSingleThreadExecutor(DAEMONS);
  private @Nullable ProcessTree tree;
  private volatile boolean busy;
  private boolean answered;

  BotProcess(ProcessPool.BotAtSeat botAtSeat) {
    this.botAtSeat = botAtSeat;
  }

  public boolean hasAnswered() {
    return answered;
  }

  boolean hasEnded() {
    return pipes.isShutdown();
  }

  /** Sends a line, and waits for one that is not a comment. */
  public Reply ask(String request, Duration limit) {
    busy = true;
    try {
      ProcessTree running = running();
      Reply reply = await(running, pipes.submit(() -> exchange(running.process, request)), limit);
      if (reply instanceof Answer && !answered) {
        answered = true;
        running.noteDescendants();
      }
      return reply;
    } catch (IOException e) {
      if (!NO_PROGRAM.matcher(e.toString()).find()) {
        throw new RunFailure("cannot start a process, which is charged to nobody: " + e, e);
      }
      return new Gone("could not be found or run");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new RunFailure("interrupted", e);
    } finally {
      busy = false;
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
      tree = new ProcessTree(botAtSeat.launch.command(), botAtSeat.launch.unset(), Redirect.PIPE);
      InputStream stream = tree.process.getErrorStream();
      errors.execute(() -> print(stream));
    }
    return tree;
  }

  /**
   * Waits in glances, and counts none as longer than two. So the bot is not charged while this JVM
   * stands still, as after Ctrl-Z or to collect garbage.
   */
  @SuppressWarnings("ThreadPriorityCheck") // No result depends on the yield.
  private Reply await(ProcessTree running, Future<Optional<String>> answer, Duration limit)
      throws InterruptedException {
    long asked = System.nanoTime();
    // To sleep and be woken takes longer than a quick bot does.
    while (!answer.isDone() && System.nanoTime() - asked < QUICK_NANOS) {
      Thread.yield();
    }
    long waited = Math.min(System.nanoTime() - asked, 2 * GLANCE_NANOS);
    while (waited <= limit.toNanos()) {
      boolean alive = running.process.isAlive();
      long start = System.nanoTime();
      try {
        Optional<String> text =
            answer.get(alive ? GLANCE_NANOS : LAST_WORDS_WAIT.toNanos(), NANOSECONDS);
        waited += Math.min(System.nanoTime() - start, 2 * GLANCE_NANOS);
        if (text.isEmpty()) {
          return gone(running);
        }
        if (waited <= limit.toNanos()) {
          return new Answer(text.get(), Duration.ofNanos(waited));
        }
      } catch (TimeoutException notYet) {
        if (!alive) {
          return gone(running);
        }
        waited += Math.min(System.nanoTime() - start, 2 * GLANCE_NANOS);
      } catch (ExecutionException e) {
        return e.getCause() instanceof Forfeit endless
            ? new Gone(String.valueOf(endless.getMessage()))
            : gone(running);
      }
    }
    return new Late();
  }

  private static Gone gone(ProcessTree running) {
    return new Gone(
        running.awaitExit(EXIT_WAIT)
            ? "exited with status " + running.process.exitValue()
            : "closed its standard output");
  }

  /** Empty if the output ends first. */
  private Optional<String> exchange(Process process, String request) throws IOException {
    send(process, request);
    InputStream output = process.getInputStream();
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = output.read(); next >= 0; next = output.read()) {
      if (next == '\n') {
        return Optional.of(line.toString(UTF_8));
      } else if (next == '#' && line.size() == 0) {
        LineSplitter comment = new LineSplitter(botAtSeat.launch.printed());
        for (; next >= 0 && next != '\n'; next = output.read()) {
          comment.write(next);
        }
        comment.close();
      } else if (line.size() < MAX_ANSWER_BYTES) {
        line.write(next);
      } else {
        throw new Forfeit("answered with a line longer than " + MAX_ANSWER_BYTES + " bytes");
      }
    }
    return Optional.empty();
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
  private void print(InputStream stream) {
    try (LineSplitter lines = new LineSplitter(botAtSeat.launch.printed())) {
      stream.transferTo(lines);
    } catch (IOException killed) {
      // The stream closes when its process is killed; what was read is still shown.
    }
  }

  /** Ends the input of an idle process, kills a busy one, and lets none start. */
  synchronized void hangUp() {
    if (tree != null && busy) {
      tree.kill();
    } else if (tree != null && !hasEnded()) {
      tree.noteDescendants();
      Process process = tree.process;
      pipes.execute(
          () -> {
            ProcessTree.closeInput(process);
            print(process.getInputStream());
          });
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
      tree.awaitExit(time);
      tree.kill();
      tree.awaitExit(EXIT_WAIT);
      tree = null;
      for (ExecutorService reader : List.of(pipes, errors)) {
        var unused = Uninterruptibles.awaitTerminationUninterruptibly(reader, LAST_WORDS_WAIT);
      }
    }
  }
}
