package games.domino.sim.internal.bot.jvm;

import games.domino.core.HouseRuleException;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.player.Player;
import games.domino.sim.internal.game.Forfeit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A user's player for one game, whose exceptions become forfeits. */
public final class GuardedPlayer implements Player {
  private final Supplier<? extends Player> players;
  private final Consumer<Throwable> onThrown;
  private @Nullable Player player;

  public GuardedPlayer(Supplier<? extends Player> players, Consumer<Throwable> onThrown) {
    this.players = players;
    this.onThrown = onThrown;
  }

  @Override
  @SuppressWarnings("UnusedException") // A forfeit is a result, and carries text alone.
  public Move choose(PlayerView view, RandomGenerator random) {
    Move move;
    try {
      // Made here, so that a constructor that throws or hangs is treated as a move that does.
      if (player == null) {
        player = players.get();
      }
      move = player.choose(view, random);
    } catch (Throwable thrown) {
      BotExceptions.throwIfCausedBy(OutOfMemoryError.class, thrown);
      if (!view.rules().houseRules().isEmpty()) {
        // A search may reach a position in which the rule fails before any game does.
        BotExceptions.throwIfCausedBy(HouseRuleException.class, thrown);
      }
      onThrown.accept(thrown);
      throw new Forfeit("threw " + BotExceptions.note(thrown));
    } finally {
      // An interrupt that this player left on the thread would strike the next one.
      Thread.interrupted();
    }
    if (move == null) {
      throw new Forfeit("returned null");
    }
    return move;
  }
}
