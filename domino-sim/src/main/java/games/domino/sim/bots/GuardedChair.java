package games.domino.sim.bots;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.player.Player;
import games.domino.sim.results.Scorecard;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Turns the exceptions and late answers of a user's Java player into forfeits. */
final class GuardedChair implements Chair, Player {
  /** For loading the player's classes. */
  static final Duration FIRST_ANSWER_EXTRA = Duration.ofSeconds(1);

  /** How long a late answer is awaited before the player counts as hung. */
  private static final Duration PATIENCE = Duration.ofSeconds(5);

  private final Supplier<Supplier<? extends Player>> loading;
  private final Bot.Conditions conditions;
  private final AtomicBoolean traceShown;
  private final MoveClock clock;
  private final @Nullable Lines prints;
  private @Nullable Supplier<? extends Player> players;
  private @Nullable Player player;
  private long game;

  /** {@code loading} runs before the chair's first decision, and is not timed. */
  GuardedChair(
      Supplier<Supplier<? extends Player>> loading,
      Bot.Conditions conditions,
      AtomicBoolean traceShown) {
    this.loading = loading;
    this.conditions = conditions;
    this.traceShown = traceShown;
    clock = conditions.timesheet().newClock();
    prints = conditions.log().javaPrints();
  }

  @Override
  public Player startGame(long game, long seed) {
    this.game = game;
    clock.newGame();
    player = null;
    return this;
  }

  @Override
  public Move choose(PlayerView view, RandomGenerator random) {
    if (prints != null) {
      JavaPrints.sendTo(prints);
    }
    try {
      Duration extra = Duration.ZERO;
      if (players == null) {
        players = loading.get();
        extra = FIRST_ANSWER_EXTRA;
      }
      clock.start(extra);
      Move move = ask(players, view, random);
      clock.check();
      return move;
    } finally {
      clock.stop();
      if (prints != null) {
        JavaPrints.sendTo(null);
      }
      // An interrupt that this player left on the thread would strike the next one.
      Thread.interrupted();
    }
  }

  @SuppressWarnings("UnusedException") // A forfeit is a result, and carries text alone.
  private Move ask(Supplier<? extends Player> players, PlayerView view, RandomGenerator random) {
    try {
      // Made here, so that a constructor that throws or hangs is treated as a move that does.
      if (player == null) {
        player = players.get();
      }
      return player.choose(view, random);
    } catch (Throwable thrown) {
      Faults.throwIfOutOfMemory(thrown);
      if (Faults.hasUnknownOwner(thrown)) {
        throw new BotFailure(
            "game " + game + " met a fault that is charged to nobody: " + Faults.trace(thrown),
            thrown);
      }
      if (!traceShown.getAndSet(true)) {
        conditions.log().note(Faults.threwIn(game, thrown));
      }
      throw new Forfeit("threw " + Faults.note(thrown));
    }
  }

  @Override
  public boolean sharesHeap() {
    return true;
  }

  @Override
  public void watch() {
    if (clock.isLateBy(PATIENCE)) {
      throw new BotFailure(
          conditions.name()
              + " hangs in game "
              + game
              + ", "
              + Forfeit.seconds(PATIENCE)
              + " past its time, and a Java player cannot be stopped without --isolate");
    }
  }

  @Override
  public void endGame(Scorecard card, int side) {
    if (prints != null) {
      prints.endLine();
    }
  }
}
