package games.domino.sim.bots;

import games.domino.core.player.Player;
import games.domino.sim.results.Scorecard;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Decides from which game on an entrant is no longer asked. That follows from the rows before, in
 * game order, so it is the same for any number of threads and after a resume.
 *
 * <p>A thread cannot wait for all earlier games. It plays a batch on a {@link #guess}, and the
 * batch stands only if the true streaks then {@link #adopt} it.
 */
public final class ForfeitStreaks {
  private static final long NEVER = Long.MAX_VALUE;

  private final int limit;
  private final int[] streak;

  /** The last game in which each entrant is asked. */
  private final long[] lastAsked;

  /** Games before this one have been counted, and may be played again to check them. */
  private long nextGame;

  /** Of a guess: the streaks that it started from, and the forfeits that lengthened those. */
  private final int[] guessed;

  private final int[] added;
  private final boolean[] broken;

  /** With a limit of 0, nobody is given up on. */
  public ForfeitStreaks(int limit, int entrants) {
    this(limit, new int[entrants], new long[entrants], 0);
    Arrays.fill(lastAsked, NEVER);
  }

  private ForfeitStreaks(int limit, int[] streak, long[] lastAsked, long nextGame) {
    this.limit = limit;
    this.streak = streak;
    this.lastAsked = lastAsked;
    this.nextGame = nextGame;
    guessed = streak.clone();
    added = new int[streak.length];
    broken = new boolean[streak.length];
  }

  /** A copy for one thread to count a batch in, as if no game lay between. Any thread may ask. */
  public synchronized ForfeitStreaks guess() {
    return new ForfeitStreaks(limit, streak.clone(), lastAsked.clone(), nextGame);
  }

  public boolean hasGivenUp(int entrant, long game) {
    return game > lastAsked[entrant];
  }

  /** Sits in for an entrant that is given up on. Only the seat on turn can forfeit. */
  public Player standIn() {
    return (view, random) -> {
      throw new Forfeit("given up on after " + inARow());
    };
  }

  /** Such as "20 forfeits in a row". */
  public String inARow() {
    return limit == 1 ? "1 forfeit" : limit + " forfeits in a row";
  }

  /**
   * Counts the next game. One that another side forfeits neither lengthens nor ends a streak, or
   * two broken bots would keep each other going.
   *
   * @param entrants by side
   */
  public void count(long game, int[] entrants, Scorecard card) {
    if (limit == 0 || game < nextGame) {
      return;
    }
    nextGame = game + 1;
    if (card.forfeitSide() == Scorecard.NOBODY) {
      for (int entrant : entrants) {
        if (lastAsked[entrant] == NEVER) {
          streak[entrant] = 0;
          broken[entrant] = true;
        }
      }
      return;
    }
    int entrant = entrants[card.forfeitSide()];
    if (lastAsked[entrant] == NEVER) {
      added[entrant] += broken[entrant] ? 0 : 1;
      if (++streak[entrant] == limit) {
        lastAsked[entrant] = game;
      }
    }
  }

  /**
   * Takes over what the next batch counted, unless a wrong guess may have changed its games. A
   * guess made since the last batch was adopted is always right.
   *
   * @param givenUp told of each entrant that the batch has given up on
   */
  public synchronized boolean adopt(ForfeitStreaks batch, IntConsumer givenUp) {
    if (batch.nextGame <= nextGame) {
      return true;
    }
    for (int i = 0; i < streak.length; i++) {
      if (streak[i] != batch.guessed[i]
          && Math.max(streak[i], batch.guessed[i]) >= limit - batch.added[i]) {
        return false;
      }
    }
    nextGame = batch.nextGame;
    for (int i = 0; i < streak.length; i++) {
      streak[i] = batch.broken[i] ? batch.streak[i] : streak[i] + batch.added[i];
      if (lastAsked[i] != batch.lastAsked[i]) {
        lastAsked[i] = batch.lastAsked[i];
        givenUp.accept(i);
      }
    }
    return true;
  }
}
