package games.domino.sim.bots;

import games.domino.core.player.Player;
import games.domino.core.player.PlayerSpec;
import games.domino.core.player.Players;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** Entrants that play inside this JVM. */
public final class JavaBot {
  private JavaBot() {}

  public static Bot of(PlayerSpec spec) {
    return Players.builtIn().contains(spec.provider()) ? builtIn(spec) : guarded(spec);
  }

  /** One of the library's own players, which is neither guarded nor timed. */
  private static Bot builtIn(Supplier<Player> players) {
    // They keep no state, so one serves every game.
    Chair chair = new BuiltInChair(players.get());
    return conditions -> seat -> chair;
  }

  private record BuiltInChair(Player player) implements Chair {
    @Override
    public Player startGame(long game, long seed) {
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
      if (conditions.settings().isolated()) {
        conditions.log().note("is not from a file or jar of its own, so it is not isolated");
      }
      AtomicBoolean traceShown = new AtomicBoolean();
      return seat -> new GuardedChair(() -> players, conditions, traceShown);
    };
  }
}
