package games.domino.sim.bots;

import com.google.common.base.Ascii;
import com.google.common.collect.EvictingQueue;
import games.domino.sim.csv.Text;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Takes what one bot prints, and the run's notes on it. A bounded part is passed on, to its file or
 * else under its name. Any thread may call.
 */
public final class BotLog {
  private static final int MAX_LINE = 500;
  private static final int MAX_RELAYED = 30_000;
  private static final int HELD_LINES = 20;
  private static final int LAST_LINES = 8;

  private final String name;
  private final Consumer<String> messages;
  private final @Nullable LogFile file;
  private final AtomicReference<@Nullable String> cannotStart = new AtomicReference<>();
  private final List<String> notes = new CopyOnWriteArrayList<>();
  private final Queue<String> last = EvictingQueue.create(LAST_LINES);
  private final Queue<String> held = EvictingQueue.create(HELD_LINES);
  private boolean holding;
  private long dropped;
  private int relayed;
  private long lines;

  BotLog(String name, Consumer<String> messages, @Nullable LogFile file) {
    this.name = name;
    this.messages = messages;
    this.file = file;
  }

  /** The run's own words, which follow the bot's name and come once. They go to the file too. */
  void note(String predicate) {
    notes.add(predicate);
    String text = name + " " + predicate;
    if (file != null) {
      text.lines().forEach(line -> file.add("domino: " + Text.oneLine(line)));
    }
    say(text);
  }

  /** Explains the first of the forfeits of a broken bot. */
  void noteCannotStart(String why) {
    if (cannotStart.compareAndSet(null, why)) {
      note("cannot start: " + why);
    }
  }

  /** Where to send what the bot prints in this JVM; null to leave that alone. */
  @Nullable Lines javaPrints() {
    return file != null || JavaPrints.areAlwaysCaptured() ? new Lines(this::print) : null;
  }

  synchronized void print(String line) {
    lines++;
    last.add(line);
    if (file != null) {
      file.add(Text.oneLine(line));
    }
    if (holding) {
      dropped += held.size() == HELD_LINES ? 1 : 0;
      held.add(shown(line));
    } else {
      relay(line);
    }
  }

  /**
   * What has come so far.
   *
   * @param lines how many the bot has printed
   */
  public record Digest(
      long lines, List<String> lastLines, List<String> notes, Optional<String> cannotStart) {}

  public synchronized Digest digest() {
    return new Digest(
        lines,
        last.stream().map(BotLog::shown).toList(),
        List.copyOf(notes),
        Optional.ofNullable(cannotStart.get()));
  }

  /** Holds the last lines back from now on, since they may have to explain a failure to start. */
  synchronized void hold() {
    holding = true;
  }

  synchronized void stopHolding() {
    holding = false;
    showHeld();
  }

  synchronized void showHeld() {
    if (dropped > 0 && isRelaying()) {
      say("dropped " + droppedLines() + " of " + name + "; --log-dir keeps all that it prints");
    }
    held.forEach(this::relay);
    forgetHeld();
  }

  /** The held lines as the end of a message, which are then forgotten. */
  synchronized String takeHeld() {
    String heading = "; its standard error" + (dropped > 0 ? ", without " + droppedLines() : "");
    String text = held.isEmpty() ? "" : heading + ":\n" + String.join("\n", held);
    forgetHeld();
    return text;
  }

  private String droppedLines() {
    return dropped == 1 ? "1 earlier line" : dropped + " earlier lines";
  }

  private void forgetHeld() {
    held.clear();
    dropped = 0;
  }

  void close() {
    showHeld();
    if (file != null) {
      file.close().ifPresent(this::say);
    }
  }

  private boolean isRelaying() {
    return file == null && relayed < MAX_RELAYED;
  }

  private void relay(String line) {
    if (isRelaying()) {
      String labelled = "[" + name + "] " + shown(line);
      say(labelled);
      relayed += labelled.length();
      if (relayed >= MAX_RELAYED) {
        say("the rest of what " + name + " prints is dropped; --log-dir keeps it");
      }
    }
  }

  private static String shown(String line) {
    return Text.oneLine(Ascii.truncate(line, MAX_LINE, ""));
  }

  /** The listener may print, and this thread may be a bot's. */
  private void say(String text) {
    Lines speaker = JavaPrints.sendTo(null);
    try {
      messages.accept(text);
    } finally {
      JavaPrints.sendTo(speaker);
    }
  }
}
