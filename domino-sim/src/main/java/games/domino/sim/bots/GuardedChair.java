package games.domino.sim.bots;

import com.google.common.base.Throwables;
import com.google.common.collect.ImmutableSet;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.player.Player;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Turns the exceptions and late answers of a user's Java player into forfeits. */
final class GuardedChair implements Chair, Player {
  /** For loading the player's classes. */
  private static final Duration FIRST_ANSWER_EXTRA = Duration.ofSeconds(1);

  /** How long a late answer is awaited before the player counts as hung. */
  private static final Duration PATIENCE = Duration.ofSeconds(5);

  /** The JVM drops the messages of these once they are frequent, so a row must not hold them. */
  private static final ImmutableSet<Class<?>> UNSTABLE_MESSAGES =
      ImmutableSet.of(
          NullPointerException.class,
          ArithmeticException.class,
          ArrayIndexOutOfBoundsException.class,
          ArrayStoreException.class,
          ClassCastException.class);

  private final Supplier<? extends Player> players;
  private final Bot.Conditions conditions;
  private final AtomicBoolean traceShown;
  private @Nullable Player player;
  private long game;
  private Duration extra = FIRST_ANSWER_EXTRA;

  private volatile long deadline;
  private volatile boolean thinking;

  GuardedChair(
      Supplier<? extends Player> players, Bot.Conditions conditions, AtomicBoolean traceShown) {
    this.players = players;
    this.conditions = conditions;
    this.traceShown = traceShown;
  }

  @Override
  public Player startGame(long game) {
    this.game = game;
    player = null;
    return this;
  }

  @Override
  public Move choose(PlayerView view, RandomGenerator random) {
    Duration timeout = conditions.moveTimeout();
    if (timeout == null) {
      return ask(view, random);
    }
    deadline = System.nanoTime() + timeout.plus(extra).toNanos();
    extra = Duration.ZERO;
    thinking = true;
    try {
      Move move = ask(view, random);
      if (System.nanoTime() - deadline > 0) {
        throw Forfeit.onTime(timeout);
      }
      return move;
    } finally {
      thinking = false;
    }
  }

  @SuppressWarnings("UnusedException") // A forfeit is a result, and carries text alone.
  private Move ask(PlayerView view, RandomGenerator random) {
    try {
      // Made here, so that a constructor that throws or hangs is treated as a move that does.
      if (player == null) {
        player = players.get();
      }
      return player.choose(view, random);
    } catch (Throwable thrown) {
      showFirstTrace(Throwables.getRootCause(thrown));
      throw new Forfeit("threw " + describe(thrown));
    }
  }

  /** In words that are the same whenever the same game is played. */
  private static String describe(Throwable thrown) {
    if (thrown instanceof LinkageError) {
      // A class that fails to load throws one kind the first time, and another after that.
      return LinkageError.class.getName();
    }
    return UNSTABLE_MESSAGES.contains(thrown.getClass())
        ? thrown.getClass().getName()
        : thrown.toString();
  }

  private void showFirstTrace(Throwable thrown) {
    if (!traceShown.getAndSet(true)) {
      StringBuilder trace =
          new StringBuilder(conditions.name() + " threw in game " + game + ": " + thrown);
      Arrays.stream(thrown.getStackTrace())
          .takeWhile(frame -> !frame.getClassName().startsWith(getClass().getPackageName()))
          .limit(5)
          .forEach(frame -> trace.append("\n  in ").append(frame));
      conditions.log().accept(trace.toString());
    }
  }

  @Override
  public void watch() {
    if (thinking && System.nanoTime() - deadline > PATIENCE.toNanos()) {
      throw new BotFailure(
          conditions.name()
              + " hangs in game "
              + game
              + ", "
              + Forfeit.seconds(PATIENCE)
              + " past the move timeout, and a Java player cannot be stopped");
    }
  }
}
