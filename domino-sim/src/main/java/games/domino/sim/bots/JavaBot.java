package games.domino.sim.bots;

import games.domino.core.player.Player;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** Entrants that play inside this JVM. */
public final class JavaBot {
  private JavaBot() {}

  /** One of the library's own players, which is neither guarded nor timed. */
  public static Bot builtIn(Supplier<Player> players) {
    // They keep no state, so one serves every game.
    Chair chair = new BuiltInChair(players.get());
    return conditions -> () -> chair;
  }

  private record BuiltInChair(Player player) implements Chair {
    @Override
    public Player startGame(long game) {
      return player;
    }

    @Override
    public boolean isBuiltIn() {
      return true;
    }
  }

  /** A user's player, which forfeits a game by throwing or by answering late. */
  public static Bot guarded(Supplier<? extends Player> players) {
    return conditions -> {
      AtomicBoolean traceShown = new AtomicBoolean();
      return () -> new GuardedChair(() -> players, conditions, traceShown);
    };
  }
}
