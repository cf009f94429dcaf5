package games.domino.sim.bots;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.player.Player;
import games.domino.sim.csv.Text;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Plays by asking a process, which it starts when first needed and again after each forfeit. */
final class ProgramChair implements Chair {
  private static final Duration SILENCE_WORTH_A_HINT = Duration.ofSeconds(3);

  /** A chair that has not noticed for this long that its answer is late is blocked in a write. */
  private static final Duration STUCK_WRITING = Duration.ofSeconds(1);

  private final List<String> command;
  private final Bot.Conditions conditions;
  private final ErrorRelay errors;
  private final AtomicBoolean everAnswered;
  private final StartUp startUp;
  private final MoveClock clock;
  private @Nullable Conversation current;
  private long game;
  private boolean restarted;
  private boolean fresh = true;
  private boolean dismissed;
  private boolean hinted;

  ProgramChair(
      List<String> command,
      Bot.Conditions conditions,
      ErrorRelay errors,
      AtomicBoolean everAnswered,
      StartUp startUp) {
    this.command = command;
    this.conditions = conditions;
    this.errors = errors;
    this.everAnswered = everAnswered;
    this.startUp = startUp;
    clock = new MoveClock(conditions.moveTimeout());
  }

  @Override
  public Player startGame(long game) {
    this.game = game;
    return this::choose;
  }

  @SuppressWarnings("UnusedException") // A forfeit is a result, and carries text alone.
  private Move choose(PlayerView view, RandomGenerator random) {
    Conversation process = conversation();
    String request = Protocol.toLine(Protocol.request(game, view, random));
    String answer = ask(process, request).orElseThrow(() -> gone(process));
    if (!everAnswered.get()) {
      everAnswered.set(true);
      errors.stopHolding();
    }
    try {
      return Move.parse(answer);
    } catch (IllegalArgumentException notAMove) {
      throw new Forfeit("answered " + Text.quote(answer.strip()) + ", which is not a move");
    }
  }

  private Optional<String> ask(Conversation process, String request) {
    boolean starting = fresh && conditions.moveTimeout() != null;
    fresh = false;
    try {
      if (starting) {
        return restarted ? askAfterRestart(process, request) : askFirst(process, request);
      }
      clock.start(Duration.ZERO);
      return process.ask(request, clock);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new BotFailure("the run is over", e);
    } finally {
      clock.stop();
    }
  }

  private Optional<String> askFirst(Conversation process, String request)
      throws InterruptedException {
    long start = RunningTime.nanos();
    clock.start(StartUp.LONGEST);
    try {
      return process.ask(request, clock);
    } finally {
      if (!clock.isLateBy(Duration.ZERO)) {
        startUp.took(Duration.ofNanos(RunningTime.nanos() - start));
      }
    }
  }

  private Optional<String> askAfterRestart(Conversation process, String request)
      throws InterruptedException {
    process.letStart(startUp.headStart());
    clock.start(startUp.warmUp());
    try {
      return process.ask(request, clock);
    } catch (Forfeit forfeit) {
      if (clock.isLateBy(Duration.ZERO) && startUp.deservesHint()) {
        conditions
            .log()
            .accept(
                conditions.name()
                    + " is late with its first answer after a restart; does it load what it needs"
                    + " before it reads a request?");
      }
      throw forfeit;
    }
  }

  private RuntimeException gone(Conversation process) {
    String fate = process.fate();
    if (everAnswered.get()) {
      return new Forfeit(fate);
    }
    process.close(Duration.ZERO);
    String said = errors.heldText();
    return new BotFailure(
        conditions.name()
            + " "
            + fate
            + " before its first answer"
            + (said.isEmpty() ? "" : "; its standard error:\n" + said));
  }

  private synchronized Conversation conversation() {
    if (dismissed) {
      throw new BotFailure("the run is over");
    }
    if (current == null) {
      try {
        current = new Conversation(command, errors);
      } catch (IOException e) {
        throw new BotFailure("cannot start " + conditions.name() + ": " + e.getMessage(), e);
      }
    }
    return current;
  }

  @Override
  public synchronized void watch() {
    if (current != null && clock.isLateBy(STUCK_WRITING)) {
      current.kill();
    }
    if (current != null
        && !everAnswered.get()
        && !hinted
        && current.age().compareTo(SILENCE_WORTH_A_HINT) > 0) {
      hinted = true;
      errors.stopHolding();
      conditions
          .log()
          .accept(
              "still waiting for the first answer of "
                  + conditions.name()
                  + "; does it flush its output?");
    }
  }

  @Override
  public void afterForfeit() {
    close(System.nanoTime());
    restarted = true;
    fresh = true;
    errors.showHeld();
  }

  @Override
  public synchronized void dismiss() {
    dismissed = true;
    clock.retire();
    if (current != null) {
      current.hangUp();
    }
  }

  @Override
  public synchronized void close(long deadline) {
    if (current != null) {
      current.close(Duration.ofNanos(Math.max(deadline - System.nanoTime(), 0)));
      current = null;
    }
  }
}
