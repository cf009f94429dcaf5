package games.domino.sim.bots;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads a process's lines on a thread of its own. A read cannot be given up, and it outlasts the
 * process if a child that escaped the kill holds the pipe open.
 */
final class AnswerReader {
  static final int MAX_BYTES = 1000;

  /** What came next from the process. */
  sealed interface Output {}

  record Answer(String text) implements Output {}

  enum NoAnswer implements Output {
    CLOSED,
    TOO_LONG
  }

  private final BlockingQueue<Output> unread = new ArrayBlockingQueue<>(1);
  private final Lines comments;
  private final Thread thread;

  /** A line that starts with {@code #} is a comment, and no answer. */
  AnswerReader(InputStream stream, Consumer<String> comments) {
    this.comments = new Lines(comments);
    thread = new Thread(() -> readAll(stream), "domino-bot-stdout");
    thread.setDaemon(true);
    thread.start();
  }

  /** Null if nothing comes in time. */
  @Nullable Output next(Duration time) throws InterruptedException {
    return unread.poll(time.toNanos(), NANOSECONDS);
  }

  /** Waits a while for the last comments. */
  void close(Duration time) {
    thread.interrupt();
    Uninterruptibles.joinUninterruptibly(thread, time);
  }

  private void readAll(InputStream stream) {
    try {
      Output output;
      do {
        output = readLine(stream);
        unread.put(output);
      } while (output instanceof Answer);
    } catch (InterruptedException closed) {
      // Nobody wants the rest.
    }
  }

  private Output readLine(InputStream stream) {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    try {
      for (int next = stream.read(); next >= 0; next = stream.read()) {
        if (next == '#' && line.size() == 0) {
          readComment(stream);
          continue;
        }
        if (next == '\n') {
          return new Answer(line.toString(UTF_8));
        }
        if (line.size() == MAX_BYTES) {
          return NoAnswer.TOO_LONG;
        }
        line.write(next);
      }
      return NoAnswer.CLOSED;
    } catch (IOException closed) {
      return NoAnswer.CLOSED;
    }
  }

  private void readComment(InputStream stream) throws IOException {
    for (int next = '#'; next >= 0 && next != '\n'; next = stream.read()) {
      comments.write(next);
    }
    comments.endLine();
  }
}
