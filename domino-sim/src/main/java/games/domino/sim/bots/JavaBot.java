package games.domino.sim.bots;

import games.domino.core.player.Player;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** Entrants that play inside this JVM. */
public final class JavaBot {
  private JavaBot() {}

  /** One of the library's own players, which is neither guarded nor timed. */
  public static Bot builtIn(Supplier<Player> players) {
    return conditions -> () -> game -> players.get();
  }

  /** A user's player, which forfeits a game by throwing or by answering late. */
  public static Bot guarded(Supplier<? extends Player> players) {
    return conditions -> {
      AtomicBoolean traceShown = new AtomicBoolean();
      return () -> new GuardedChair(() -> players, conditions, traceShown);
    };
  }
}
