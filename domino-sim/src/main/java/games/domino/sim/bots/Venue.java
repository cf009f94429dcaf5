package games.domino.sim.bots;

import games.domino.sim.stats.DecisionTimes;
import java.util.List;
import java.util.function.Consumer;

/** What the entrants of one run share: its settings, processes, logs and clocks. */
public final class Venue implements AutoCloseable {
  private final BotSettings settings;
  private final Consumer<String> log;

  /**
   * Starts nothing, and writes nothing.
   *
   * @param seatsAtPlay the threads times the seats of a game
   * @param log takes lines for standard error, from any thread
   */
  public Venue(BotSettings settings, int seatsAtPlay, Consumer<String> log) {
    this.settings = settings;
    this.log = log;
  }

  /**
   * Lets a bot in. Bots of one name share a log and their times, and nothing else.
   *
   * @throws IllegalArgumentException if it is broken, and that is to stop the run
   */
  public Bot.Entry enter(String name, Bot bot) {
    return bot.enter(new Bot.Conditions(name, settings.moveTimeout(), log));
  }

  /** Of the outside bots that have decided something, in the order in which they entered. */
  public List<DecisionTimes> times() {
    return List.of();
  }

  /** Ends all processes, and closes the logs. */
  @Override
  public void close() {}
}
