package games.domino.sim.internal.bot;

import games.domino.core.player.Player;
import java.util.function.Supplier;

/** Players that the library's caller makes. They get their seats' own streams. */
public record CallersBot(Supplier<? extends Player> players) implements Bot {
  @Override
  public Origin origin() {
    return Origin.CALLER;
  }

  @Override
  public Entry enter(BotResources resources, BotLog log) {
    if (resources.settings.needsProcesses()) {
      log.note("is not from a file or jar, so it plays in the run's JVM, with no limits");
    }
    return new Entry("", seat -> new JvmSession(() -> players, log));
  }
}
