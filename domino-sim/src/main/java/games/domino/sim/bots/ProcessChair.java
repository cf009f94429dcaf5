package games.domino.sim.bots;

import static java.util.Objects.requireNonNull;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.player.Player;
import games.domino.sim.csv.Text;
import games.domino.sim.results.Scorecard;
import java.io.IOException;
import java.time.Duration;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Plays by asking a process, which it borrows from the pool for each game. */
abstract class ProcessChair implements Chair, Player {
  /** A chair that has not noticed for this long that its answer is late is blocked in a write. */
  static final Duration STUCK_WRITING = Duration.ofSeconds(1);

  final Bot.Conditions conditions;
  final MoveClock clock;
  long game;
  private final ProcessPool.Post post;
  private volatile @Nullable BotProcess borrowed;

  ProcessChair(Bot.Conditions conditions, ProcessPool.Post post) {
    this.conditions = conditions;
    this.post = post;
    clock = conditions.timesheet().newClock();
  }

  /** As {@link #choose}. */
  abstract Move decide(PlayerView view, RandomGenerator random) throws InterruptedException;

  @Override
  public Player startGame(long game, long seed) {
    this.game = game;
    clock.newGame();
    try {
      borrowed = conditions.processes().take(post);
    } catch (InterruptedException e) {
      throw interrupted();
    }
    return this;
  }

  @Override
  public final Move choose(PlayerView view, RandomGenerator random) {
    try {
      return decide(view, random);
    } catch (InterruptedException e) {
      throw interrupted();
    } finally {
      clock.stop();
    }
  }

  @Override
  public void endGame(Scorecard card, int side) {
    BotProcess process = process();
    borrowed = null;
    conditions.processes().release(process);
  }

  @Override
  public void watch() {
    Conversation running = running();
    if (running != null && clock.isLateBy(STUCK_WRITING)) {
      running.kill();
    }
  }

  final BotProcess process() {
    return requireNonNull(borrowed);
  }

  /** Any thread may ask. */
  final @Nullable Conversation running() {
    BotProcess process = borrowed;
    return process == null ? null : process.running();
  }

  final BotFailure cannotLaunch(IOException cause) {
    return new BotFailure("cannot start " + conditions.name() + ": " + cause.getMessage(), cause);
  }

  @SuppressWarnings("UnusedException") // A forfeit is a result, and carries text alone.
  static Move parseMove(String answer) {
    try {
      return Move.parse(answer);
    } catch (IllegalArgumentException notAMove) {
      throw new Forfeit("answered " + Text.quote(answer.strip()) + ", which is not a move");
    }
  }

  private static BotFailure interrupted() {
    Thread.currentThread().interrupt();
    return BotFailure.runIsOver();
  }
}
