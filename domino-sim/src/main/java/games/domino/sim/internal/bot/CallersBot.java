package games.domino.sim.internal.bot;

import games.domino.core.player.Player;
import games.domino.core.player.PlayerSpec;
import games.domino.core.player.Players;
import java.util.function.Supplier;

/** Players that the library's caller makes. They get their seats' own streams. */
public record CallersBot(Supplier<? extends Player> players) implements Bot {
  /** The bot of a provider in this JVM, which may be a built-in one. */
  public static Bot of(PlayerSpec spec) {
    if (spec.provider() instanceof LearnedProvider) {
      return LearnedBot.of(spec);
    }
    return Players.builtIn().contains(spec.provider())
        ? new BuiltInBot(spec.get(), Versions.ofBuiltIn(spec))
        : new CallersBot(spec);
  }

  @Override
  public Origin origin() {
    return Origin.CALLER;
  }

  @Override
  public Entry enter(BotResources resources, BotLog log) {
    if (resources.settings().needsProcesses()) {
      log.noteOnce("is not from a file or jar, so it plays in the run's JVM, with no limits");
    }
    return new Entry("", seat -> new JvmSession(() -> players, log));
  }
}
