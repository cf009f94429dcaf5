package games.domino.sim.bots;

import games.domino.core.player.Player;
import java.io.Serializable;
import java.util.function.Supplier;

/** Finds a bot's players in a copy of its {@link BotCode}, in this JVM or in a {@link BotHost}. */
interface PlayerMaker extends Serializable {
  /**
   * Runs the bot's static initializers.
   *
   * @throws IllegalArgumentException if it cannot make players
   */
  Supplier<Player> load(ClassLoader copy);
}
