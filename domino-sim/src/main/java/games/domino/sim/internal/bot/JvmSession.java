package games.domino.sim.internal.bot;

import com.google.common.base.Suppliers;
import games.domino.core.player.Player;
import games.domino.sim.internal.bot.jvm.BotExceptions;
import games.domino.sim.internal.bot.jvm.GuardedPlayer;
import games.domino.sim.internal.game.RunFailure;
import games.domino.sim.internal.text.Remedy;
import java.util.function.Supplier;

/** A user's Java player in the run's JVM, where it cannot be stopped and so has no time limit. */
final class JvmSession implements BotSession {
  private final Supplier<Supplier<? extends Player>> players;
  private final BotLog log;
  private final DecisionTimer timer;

  /** {@code loading} runs before the first game. */
  JvmSession(Supplier<Supplier<? extends Player>> loading, BotLog log) {
    this.log = log;
    timer = log.newTimer();
    players = Suppliers.memoize(() -> load(loading));
  }

  @Override
  public Player startGame(long game) {
    Player player = new GuardedPlayer(players.get(), thrown -> blame(game, thrown));
    return (view, random) -> timer.time(() -> player.choose(view, random));
  }

  private Supplier<? extends Player> load(Supplier<Supplier<? extends Player>> loading) {
    try {
      return timer.await(loading);
    } catch (IllegalArgumentException e) {
      throw new RunFailure(
          ("cannot load " + log.name + " for another seat: " + e.getMessage())
              + ("\nTo give each seat a JVM of its own, " + Remedy.ISOLATE + "."),
          e);
    }
  }

  private void blame(long game, Throwable thrown) {
    if (BotExceptions.hasUnknownOwner(thrown)) {
      String fault = "game " + game + " met a fault that is charged to nobody: ";
      throw new RunFailure(
          fault + BotExceptions.trace(thrown) + "\nTo keep the bots apart, " + Remedy.ISOLATE + ".",
          thrown);
    }
    log.noteFirst("threw", () -> BotExceptions.threwIn(game, thrown));
  }
}
