package games.domino.sim.bots;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.EvictingQueue;
import games.domino.sim.csv.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Queue;

/**
 * Reads what an entrant's processes write to standard error, so that they never block on it, and
 * passes a bounded part on. Until the entrant has answered, its last lines are held back instead,
 * to explain a failure to start.
 */
final class ErrorRelay {
  private static final int MAX_LINE = 500;
  private static final int MAX_RELAYED = 30_000;
  private static final int HELD_LINES = 20;

  private final Bot.Conditions conditions;
  private final Queue<String> held = EvictingQueue.create(HELD_LINES);
  private boolean holding = true;
  private int relayed;

  ErrorRelay(Bot.Conditions conditions) {
    this.conditions = conditions;
  }

  /** Starts a thread that reads the stream to its end. */
  Thread drain(InputStream stream) {
    Thread reader = new Thread(() -> read(stream), "domino-bot-stderr");
    reader.setDaemon(true);
    reader.start();
    return reader;
  }

  synchronized String heldText() {
    return String.join("\n", held);
  }

  synchronized void stopHolding() {
    holding = false;
    showHeld();
  }

  synchronized void showHeld() {
    held.forEach(this::relay);
    held.clear();
  }

  private void read(InputStream stream) {
    StringBuilder line = new StringBuilder();
    char[] chars = new char[8192];
    try (Reader text = new InputStreamReader(stream, UTF_8)) {
      for (int count = text.read(chars); count >= 0; count = text.read(chars)) {
        for (int i = 0; i < count; i++) {
          if (chars[i] == '\n') {
            accept(line.toString());
            line.setLength(0);
          } else if (line.length() < MAX_LINE) {
            line.append(chars[i]);
          }
        }
      }
    } catch (IOException killed) {
      // The stream closes when its process is killed; what was read is still shown.
    }
    if (!line.isEmpty()) {
      accept(line.toString());
    }
  }

  private synchronized void accept(String line) {
    if (holding) {
      held.add(Text.oneLine(line));
    } else {
      relay(line);
    }
  }

  private void relay(String line) {
    if (relayed < MAX_RELAYED) {
      String labelled = "[" + conditions.name() + "] " + Text.oneLine(line);
      conditions.log().accept(labelled);
      relayed += labelled.length();
      if (relayed >= MAX_RELAYED) {
        conditions
            .log()
            .accept("the rest of the standard error of " + conditions.name() + " is dropped");
      }
    }
  }
}
