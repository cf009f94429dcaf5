package games.domino.sim.bots;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Times the decisions of one chair in {@link RunningTime}. Without a limit, nothing is late. */
final class MoveClock {
  private final @Nullable Duration moveLimit;
  private final @Nullable Duration gameLimit;
  private final LongSummaryStatistics decisions = new LongSummaryStatistics();
  private long usedInGame;
  private long started;
  private long extra;
  private boolean running;
  private boolean counted;

  /** The only fields that another thread reads. */
  private volatile long deadline;

  private volatile boolean due;

  MoveClock(@Nullable Duration moveLimit, @Nullable Duration gameLimit) {
    this.moveLimit = moveLimit;
    this.gameLimit = gameLimit;
  }

  boolean hasLimit() {
    return moveLimit != null || gameLimit != null;
  }

  void newGame() {
    usedInGame = 0;
  }

  /** What remains of the time for the game, if that is limited. */
  Optional<Duration> timeLeft() {
    return gameLimit == null ? Optional.empty() : Optional.of(Duration.ofNanos(leftInGame()));
  }

  /** Starts a decision, of which the first {@code extra} counts against no limit. */
  void start(Duration extra) {
    this.extra = extra.toNanos();
    counted = true;
    running = true;
    started = RunningTime.nanos();
    if (hasLimit()) {
      deadline = started + Math.min(forMove(), leftInGame()) + this.extra;
      due = true;
    }
  }

  /** As {@link #start}, for a wait that is not all thinking. It is recorded only if it is late. */
  void startUnrecorded(Duration extra) {
    start(extra);
    counted = false;
  }

  void stop() {
    if (!running) {
      return;
    }
    running = false;
    long taken = Math.max(RunningTime.nanos() - started, 0);
    if (counted || isLateBy(Duration.ZERO)) {
      decisions.accept(taken);
    }
    if (hasLimit()) {
      usedInGame += Math.max(taken - extra, 0);
      due = false;
    }
  }

  /** Throws a {@link Forfeit} if the decision under way is late. */
  void check() {
    if (isLateBy(Duration.ZERO)) {
      throw forMove() <= leftInGame()
          ? Forfeit.onTime(requireNonNull(moveLimit))
          : Forfeit.onGameTime(requireNonNull(gameLimit));
    }
  }

  /** Any thread may ask. */
  boolean isLateBy(Duration time) {
    return due
        && RunningTime.nanos() - deadline > time.toNanos()
        && RunningTime.beat() - deadline > time.toNanos();
  }

  /** In nanoseconds. */
  LongSummaryStatistics decisions() {
    return decisions;
  }

  private long forMove() {
    return moveLimit == null ? Long.MAX_VALUE : moveLimit.toNanos();
  }

  private long leftInGame() {
    return gameLimit == null ? Long.MAX_VALUE : Math.max(gameLimit.toNanos() - usedInGame, 0);
  }
}
