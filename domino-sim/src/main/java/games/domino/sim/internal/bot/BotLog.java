package games.domino.sim.internal.bot;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.collect.EvictingQueue;
import games.domino.sim.internal.text.Remedy;
import games.domino.sim.internal.text.Text;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * What a run learns of one bot: its times, what its processes print, and the run's notes on it. A
 * bounded part of the text is passed on, to its file or else under its name. Any thread may call.
 */
public final class BotLog {
  private static final String CANNOT_START = "cannot start: ";
  private static final int MAX_LINE = 500;
  private static final int MAX_RELAYED = 30_000;
  private static final int LAST_LINES = 20;

  /** A bot that prints in an endless loop must not fill the disk that the results are on. */
  private static final int MAX_MEGABYTES = 10;

  final String name;

  /** Whether it is a program, none of whose processes has answered yet. */
  volatile boolean awaitsFirstAnswer;

  private final Consumer<String> messages;
  private final @Nullable File file;
  private final List<DecisionTimer> timers = new CopyOnWriteArrayList<>();
  private final Map<String, String> notesByKind = new LinkedHashMap<>();
  private final Queue<String> last = EvictingQueue.create(LAST_LINES);
  private @Nullable OutputStream out;
  private long secondsToRemind = 3;

  /** How many the bot has printed. */
  private long lines;

  /** How much more may be passed on. */
  private int room;

  BotLog(String name, Consumer<String> messages, @Nullable File file) {
    this.name = name;
    this.messages = messages;
    this.file = file;
    room = file == null ? MAX_RELAYED : MAX_MEGABYTES << 20;
  }

  /** The run's own words, which follow the bot's name. They are said once, and go to the file. */
  void note(String words) {
    noteFirst(words, () -> words);
  }

  /** Explains the first of the forfeits of a broken bot. */
  void noteCannotStart(String why) {
    noteFirst(CANNOT_START, () -> CANNOT_START + why);
  }

  synchronized void noteFirst(String kind, Supplier<String> words) {
    if (!notesByKind.containsKey(kind)) {
      notesByKind.put(kind, words.get());
      String text = name + " " + notesByKind.get(kind);
      text.lines().forEach(line -> write("domino: " + line));
      messages.accept(text);
    }
  }

  synchronized void print(String line) {
    String shown = Text.oneLine(Ascii.truncate(line, MAX_LINE, ""));
    lines++;
    last.add(shown);
    write(line);
    // Each restart of a program that cannot start would repeat its last words.
    boolean repeated = awaitsFirstAnswer && notesByKind.containsKey(CANNOT_START);
    if (file == null && room > 0 && !repeated) {
      String labelled = "[" + name + "] " + shown;
      messages.accept(labelled);
      room -= labelled.length();
      if (room <= 0) {
        messages.accept("the rest of what " + name + " prints is dropped; " + Remedy.KEEP_LOGS);
      }
    }
  }

  /** The file is made or continued with its first line. No failure of it costs a game. */
  private void write(String line) {
    if (file == null || room <= 0) {
      return;
    }
    byte[] bytes = (Text.oneLine(line) + System.lineSeparator()).getBytes(UTF_8);
    try {
      if (out == null) {
        out = new FileOutputStream(file, true);
      }
      out.write(bytes);
      room -= bytes.length;
      if (room <= 0) {
        messages.accept(file + " takes only " + MAX_MEGABYTES + " MB of what this run prints");
      }
    } catch (IOException e) {
      room = 0;
      messages.accept("cannot write " + file + ": " + Text.reason(e));
    }
  }

  /** The end of a message about a fault, if what the bot printed has not been shown. */
  String whereToLook() {
    return file == null ? "" : "; see " + file;
  }

  DecisionTimer newTimer() {
    DecisionTimer timer = new DecisionTimer();
    timers.add(timer);
    return timer;
  }

  /** Names the bot if a wait for it has become long, and again when one is four times as long. */
  void remind() {
    long seconds = timers.stream().mapToLong(DecisionTimer::secondsSoFar).max().orElse(0);
    if (seconds >= secondsToRemind) {
      secondsToRemind = 4 * seconds;
      String hint =
          awaitsFirstAnswer ? "; it has never answered, and a program must flush its output" : "";
      messages.accept("waiting for " + name + ", for " + seconds + " s so far" + hint);
    }
  }

  /** Of all its decisions. */
  public LongSummaryStatistics nanos() {
    LongSummaryStatistics nanos = new LongSummaryStatistics();
    timers.forEach(timer -> nanos.combine(timer.nanos));
    return nanos;
  }

  public synchronized List<String> notes() {
    return List.copyOf(notesByKind.values());
  }

  /** The note that says why, if there is one so far. */
  public synchronized @Nullable String cannotStart() {
    return notesByKind.get(CANNOT_START);
  }

  /** A remark on what it printed, if anything. Its last words may explain a fault. */
  public synchronized List<String> printed(boolean broken) {
    if (last.isEmpty()) {
      return List.of();
    }
    String count = "prints " + lines + (lines == 1 ? " line" : " lines");
    return List.of(
        broken
            ? count + ", ending with:\n" + String.join("\n", last)
            : count + ", the last being " + Text.quote(List.copyOf(last).get(last.size() - 1)));
  }

  synchronized void close() {
    room = 0;
    IOUtils.closeQuietly(out);
  }
}
