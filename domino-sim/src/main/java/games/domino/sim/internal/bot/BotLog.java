package games.domino.sim.internal.bot;

import com.google.common.base.Ascii;
import com.google.common.collect.EvictingQueue;
import games.domino.sim.internal.text.Remedy;
import games.domino.sim.internal.text.Text;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a run learns of one bot: its times, what its processes print, and the run's notes on it. A
 * bounded part of the text is passed on, to its file or else under its name. Any thread may call.
 */
public final class BotLog {
  private static final int MAX_LINE = 500;
  private static final int MAX_RELAYED = 30_000;
  private static final int LAST_LINES = 20;

  final DecisionTimer timer = new DecisionTimer();
  private final String name;
  private final Consumer<String> messages;
  private final @Nullable LogFile file;
  private final Set<String> notes = new LinkedHashSet<>();
  private final Queue<String> last = EvictingQueue.create(LAST_LINES);
  private @Nullable String cannotStart;
  private volatile boolean awaitsFirstAnswer;
  private boolean hasThrown;
  private int relayed;
  private long lines;

  /**
   * What has come so far.
   *
   * @param lines how many the bot has printed
   */
  public record Digest(
      long lines, List<String> lastLines, List<String> notes, Optional<String> cannotStart) {}

  BotLog(String name, Consumer<String> messages, @Nullable LogFile file) {
    this.name = name;
    this.messages = messages;
    this.file = file;
  }

  String name() {
    return name;
  }

  /** The run's own words, which follow the bot's name. They go to the file too. */
  synchronized void noteOnce(String predicate) {
    if (notes.add(predicate)) {
      String text = name + " " + predicate;
      if (file != null) {
        text.lines().forEach(line -> file.add("domino: " + Text.oneLine(line)));
      }
      messages.accept(text);
    }
  }

  /** Explains the first of the forfeits of a broken bot. */
  synchronized void noteCannotStart(String why) {
    if (cannotStart == null) {
      cannotStart = why;
      noteOnce("cannot start: " + why);
    }
  }

  /** Names the bot if the run has waited long for it. */
  void remind() {
    timer.longWait().ifPresent(this::noteWait);
  }

  private void noteWait(long seconds) {
    String hint =
        awaitsFirstAnswer ? "; it has never answered, and a program must flush its output" : "";
    messages.accept("waiting for " + name + ", for " + seconds + " s so far" + hint);
  }

  /** Whether it is a program, none of whose processes has answered yet. */
  boolean awaitsFirstAnswer() {
    return awaitsFirstAnswer;
  }

  void setAwaitsFirstAnswer(boolean awaits) {
    awaitsFirstAnswer = awaits;
  }

  /** True for the first caller alone. */
  synchronized boolean isFirstException() {
    boolean first = !hasThrown;
    hasThrown = true;
    return first;
  }

  synchronized void print(String line) {
    String shown = Text.oneLine(Ascii.truncate(line, MAX_LINE, ""));
    lines++;
    last.add(shown);
    // Each restart of a program that cannot start would repeat its last words.
    boolean repeated = cannotStart != null && awaitsFirstAnswer;
    if (file != null) {
      file.add(Text.oneLine(line));
    } else if (relayed < MAX_RELAYED && !repeated) {
      String labelled = "[" + name + "] " + shown;
      messages.accept(labelled);
      relayed += labelled.length();
      if (relayed >= MAX_RELAYED) {
        messages.accept("the rest of what " + name + " prints is dropped; " + Remedy.KEEP_LOGS);
      }
    }
  }

  /** The end of a message about a fault, if what the bot printed has not been shown. */
  String whereToLook() {
    return file == null ? "" : "; see " + file.path();
  }

  public synchronized Digest digest() {
    return new Digest(
        lines, List.copyOf(last), List.copyOf(notes), Optional.ofNullable(cannotStart));
  }

  void close() {
    if (file != null) {
      file.close().ifPresent(messages);
    }
  }
}
