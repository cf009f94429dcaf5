package games.domino.sim.bots;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** How a run treats its outside bots. Immutable; each change is checked, and gives a copy. */
public final class BotSettings {
  public static final BotSettings DEFAULT = new BotSettings();

  /** Without a limit an endless loop would never be a forfeit, isolated or not. */
  private static final Duration ISOLATED_TIMEOUT = Duration.ofSeconds(10);

  /** A bot that forfeits every other game gets this far once in two million games. */
  private static final int LENIENT_STREAK = 20;

  private @Nullable Duration moveTimeout;
  private @Nullable Duration gameTime;
  private boolean isolated;
  private int heapMegabytes = 256;
  private boolean brokenForfeits;
  private @Nullable Integer giveUpAfter;
  private @Nullable Integer maxProcesses;
  private @Nullable Path logFolder;

  private BotSettings() {}

  public BotSettings withMoveTimeout(Duration timeout) {
    BotSettings copy = copy();
    copy.moveTimeout = checkTime("the move timeout", timeout);
    return copy;
  }

  public BotSettings withGameTime(Duration time) {
    BotSettings copy = copy();
    copy.gameTime = checkTime("the time for a game", time);
    return copy;
  }

  public BotSettings withIsolation(boolean isolated) {
    BotSettings copy = copy();
    copy.isolated = isolated;
    return copy;
  }

  public BotSettings withHeap(int megabytes) {
    checkArgument(
        megabytes >= 16 && megabytes <= 1 << 20,
        "a bot's heap must be from 16 to 1048576 megabytes, not %s",
        megabytes);
    BotSettings copy = copy();
    copy.heapMegabytes = megabytes;
    return copy;
  }

  public BotSettings withBrokenForfeiting(boolean forfeiting) {
    BotSettings copy = copy();
    copy.brokenForfeits = forfeiting;
    return copy;
  }

  public BotSettings withGiveUpAfter(int forfeits) {
    checkArgument(
        forfeits >= 0, "the forfeits in a row must be 1 or more, or 0 for never, not %s", forfeits);
    BotSettings copy = copy();
    copy.giveUpAfter = forfeits;
    return copy;
  }

  public BotSettings withMaxProcesses(int processes) {
    checkArgument(processes >= 1, "the most processes must be 1 or more, not %s", processes);
    BotSettings copy = copy();
    copy.maxProcesses = processes;
    return copy;
  }

  public BotSettings withLogFolder(Path folder) {
    checkArgument(!folder.toString().isEmpty(), "the folder for logs needs a name");
    BotSettings copy = copy();
    copy.logFolder = requireNonNull(folder);
    return copy;
  }

  @Nullable Duration moveTimeout() {
    return isolated && moveTimeout == null && gameTime == null ? ISOLATED_TIMEOUT : moveTimeout;
  }

  @Nullable Duration gameTime() {
    return gameTime;
  }

  boolean isolated() {
    return isolated;
  }

  int heapMegabytes() {
    return heapMegabytes;
  }

  public boolean brokenForfeits() {
    return brokenForfeits;
  }

  /** After how many forfeits in a row an entrant is no longer asked; 0 for never. */
  public int giveUpAfter() {
    return giveUpAfter != null ? giveUpAfter : isolated || brokenForfeits ? LENIENT_STREAK : 0;
  }

  @Nullable Integer maxProcesses() {
    return maxProcesses;
  }

  @Nullable Path logFolder() {
    return logFolder;
  }

  /** Refuses a time that is not above zero and at most a day. */
  public static Duration checkTime(String what, Duration time) {
    checkArgument(
        time.compareTo(Duration.ZERO) > 0 && time.compareTo(Duration.ofDays(1)) <= 0,
        "%s must be above zero and at most a day, not %s",
        what,
        time);
    return time;
  }

  private BotSettings copy() {
    BotSettings copy = new BotSettings();
    copy.moveTimeout = moveTimeout;
    copy.gameTime = gameTime;
    copy.isolated = isolated;
    copy.heapMegabytes = heapMegabytes;
    copy.brokenForfeits = brokenForfeits;
    copy.giveUpAfter = giveUpAfter;
    copy.maxProcesses = maxProcesses;
    copy.logFolder = logFolder;
    return copy;
  }
}
