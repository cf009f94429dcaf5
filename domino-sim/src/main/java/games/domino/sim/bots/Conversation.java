package games.domino.sim.bots;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.Uninterruptibles;
import games.domino.sim.bots.AnswerReader.Answer;
import games.domino.sim.bots.AnswerReader.NoAnswer;
import games.domino.sim.bots.AnswerReader.Output;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Optional;

/** Lines to and from one process of a bot. */
final class Conversation {
  private static final Duration GLANCE = Duration.ofMillis(20);
  private static final Duration LAST_WORDS_WAIT = Duration.ofSeconds(1);
  private static final Duration EXIT_WAIT = Duration.ofSeconds(2);

  private final ProcessTree tree;
  private final AnswerReader answers;
  private final Thread errorReader;
  private final Stopwatch sinceStart = Stopwatch.createStarted();
  private volatile boolean busy;
  private volatile boolean asked;
  private boolean answered;

  Conversation(Launch launch) throws IOException {
    tree = new ProcessTree(launch.command(), launch.unset());
    answers = new AnswerReader(tree.process.getInputStream(), launch.comments());
    errorReader = new Thread(() -> readErrors(new Lines(launch.errors())), "domino-bot-stderr");
    errorReader.setDaemon(true);
    errorReader.start();
  }

  /** Reads to the end, so that the process never blocks on its standard error. */
  private void readErrors(Lines lines) {
    try (InputStream errors = tree.process.getErrorStream()) {
      errors.transferTo(lines);
    } catch (IOException killed) {
      // The stream closes when its process is killed; what was read is still shown.
    }
    lines.endLine();
  }

  boolean wasAsked() {
    return asked;
  }

  /** Leaves the process alone for some {@link RunningTime}, unless it exits. */
  void letStart(Duration time) throws InterruptedException {
    long end = RunningTime.nanos() + time.toNanos();
    while (tree.process.isAlive() && RunningTime.nanos() - end < 0) {
      Thread.sleep(2);
    }
  }

  /**
   * The line that answers a request; empty if the process has gone.
   *
   * @throws Forfeit if the answer is endless, or late by the clock, which the caller has started
   */
  Optional<String> ask(String request, MoveClock clock) throws InterruptedException {
    busy = true;
    asked = true;
    try {
      send(request);
      Output output = await(clock);
      if (output == NoAnswer.TOO_LONG) {
        throw new Forfeit("answered with a line longer than " + AnswerReader.MAX_BYTES + " bytes");
      }
      if (!answered) {
        answered = true;
        tree.noteDescendants();
      }
      return output instanceof Answer answer ? Optional.of(answer.text()) : Optional.empty();
    } finally {
      busy = false;
    }
  }

  /** Sends a line that needs no answer. */
  void tell(String line) {
    busy = true;
    send(line);
    busy = false;
  }

  private Output await(MoveClock clock) throws InterruptedException {
    while (true) {
      Output output = answers.next(GLANCE);
      clock.check();
      if (output != null) {
        return output;
      }
      if (!tree.process.isAlive()) {
        clock.stop();
        return requireNonNullElse(answers.next(LAST_WORDS_WAIT), NoAnswer.CLOSED);
      }
    }
  }

  Duration age() {
    return sinceStart.elapsed();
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

  /** What became of a process that gave no answer. */
  String fate() {
    return tree.awaitExit(EXIT_WAIT)
        ? "exited with status " + tree.process.exitValue()
        : "closed its standard output";
  }

  /** The one thing that ends a write to a process that does not read. */
  void kill() {
    tree.kill();
  }

  /** Tells an idle process that the run is over, by ending its input, and kills a busy one. */
  void hangUp() {
    if (busy) {
      tree.kill();
    } else {
      tree.noteDescendants();
      ProcessTree.closeInput(tree.process);
    }
  }

  /** Gives the process some time to exit, then kills all that is left of it. */
  void close(Duration time) {
    tree.awaitExit(time);
    tree.kill();
    tree.awaitExit(EXIT_WAIT);
    answers.close(LAST_WORDS_WAIT);
    Uninterruptibles.joinUninterruptibly(errorReader, LAST_WORDS_WAIT);
  }
}
