package games.domino.sim.bots;

import static java.util.Objects.requireNonNull;

import games.domino.core.player.Player;
import games.domino.sim.stats.DecisionTimes;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the entrants of one run share: its settings, processes, logs and clocks. */
public final class Venue implements AutoCloseable {
  private final BotSettings settings;
  private final Consumer<String> messages;
  private final ProcessPool processes;
  private final @Nullable LogFolder logFolder;
  private final Map<String, Bot.Conditions> entered = new LinkedHashMap<>();

  /**
   * Starts no process.
   *
   * @param seatsAtPlay the threads times the seats of a game
   * @param messages takes lines for standard error, from any thread
   * @throws IllegalArgumentException if the folder for logs cannot be made
   */
  public Venue(BotSettings settings, int seatsAtPlay, Consumer<String> messages) {
    this.settings = settings;
    this.messages = messages;
    processes = new ProcessPool(settings.maxProcesses(), seatsAtPlay);
    Path folder = settings.logFolder();
    logFolder = folder == null ? null : new LogFolder(folder);
    if (logFolder != null) {
      JavaPrints.capture();
    }
  }

  /**
   * Lets a bot in. Bots of one name share a log and their times, and nothing else.
   *
   * @throws IllegalArgumentException if it is broken, and that is to stop the run
   */
  public Bot.Entry enter(String name, Bot bot) {
    Bot.Conditions conditions = entered.computeIfAbsent(name, this::conditions);
    try {
      return bot.enter(conditions);
    } catch (IllegalArgumentException broken) {
      if (!settings.brokenForfeits() || broken instanceof SourceCompiler.NoCompiler) {
        throw broken;
      }
      String why = String.valueOf(broken.getMessage());
      conditions.log().noteCannotStart(why);
      Player absent =
          (view, random) -> {
            throw Forfeit.cannotStart(why);
          };
      return seat -> (game, seed) -> absent;
    }
  }

  private Bot.Conditions conditions(String name) {
    BotLog log = new BotLog(name, messages, logFolder == null ? null : logFolder.fileFor(name));
    return new Bot.Conditions(name, settings, log, new Timesheet(settings), processes);
  }

  /** Of the outside bots that have decided something, in the order in which they entered. */
  public List<DecisionTimes> times() {
    return entered.values().stream()
        .flatMap(bot -> bot.timesheet().total(bot.name()).stream())
        .toList();
  }

  /** Of a bot that has entered. */
  public BotLog logOf(String name) {
    return requireNonNull(entered.get(name)).log();
  }

  /** Ends all processes, and closes the logs. */
  @Override
  public void close() {
    processes.close();
    if (logFolder != null) {
      JavaPrints.release();
    }
    for (Bot.Conditions bot : entered.values()) {
      bot.timesheet().close();
      bot.log().close();
    }
  }
}
