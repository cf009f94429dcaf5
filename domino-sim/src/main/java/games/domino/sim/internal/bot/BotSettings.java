package games.domino.sim.internal.bot;

import static com.google.common.base.Preconditions.checkArgument;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How a run treats its outside bots.
 *
 * @param needsProcesses whether Java files and jars play in processes of their own
 * @param brokenForfeits whether a bot that cannot start forfeits, or else stops the run
 * @param maxProcesses null to have room for each bot at each seat, and the games under way
 */
public record BotSettings(
    boolean needsProcesses,
    @Nullable Duration moveTimeout,
    @Nullable Duration gameTime,
    int heapMegabytes,
    boolean brokenForfeits,
    @Nullable Integer maxProcesses,
    @Nullable Path logFolder) {

  /** Without a limit an endless loop would never be a forfeit. */
  private static final Duration ISOLATED_TIMEOUT = Duration.ofSeconds(10);

  /** With processes, and with some time limit. */
  public BotSettings isolated() {
    Duration timeout = moveTimeout == null && gameTime == null ? ISOLATED_TIMEOUT : moveTimeout;
    return new BotSettings(
        true, timeout, gameTime, heapMegabytes, brokenForfeits, maxProcesses, logFolder);
  }

  /** Isolated, and so that no broken bot stops anything. */
  public BotSettings forCheck() {
    return new BotSettings(true, moveTimeout, gameTime, heapMegabytes, true, null, logFolder)
        .isolated();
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
}
