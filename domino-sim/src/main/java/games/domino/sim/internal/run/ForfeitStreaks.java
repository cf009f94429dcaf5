package games.domino.sim.internal.run;

import games.domino.core.Match;
import games.domino.core.Rules;
import games.domino.sim.internal.game.PlayedGame;
import games.domino.sim.internal.game.Scorecard;
import games.domino.sim.internal.schedule.Seating;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.Consumer;

/**
 * Decides from which game on an entrant is no longer asked. That follows from the rows before, in
 * game order, so it is the same for any number of threads and after a resume.
 */
public final class ForfeitStreaks {
  private final int limit;
  private final List<String> names;
  private final Consumer<String> messages;
  private final int[] streak;

  /** The last game in which each entrant is asked. Workers read it while it is being counted. */
  private final AtomicLongArray lastAsked;

  /** Games before this one have been counted, and may be played again to check them. */
  private long nextGame;

  /** With a limit of 0, nobody is given up on. */
  public ForfeitStreaks(int limit, List<String> names, Consumer<String> messages) {
    this.limit = limit;
    this.names = names;
    this.messages = messages;
    streak = new int[names.size()];
    lastAsked = new AtomicLongArray(names.stream().mapToLong(name -> Long.MAX_VALUE).toArray());
  }

  boolean mayGiveUp() {
    return limit > 0;
  }

  /**
   * The game, forfeited before its first move, if it has an entrant that is given up on. Of
   * several, the one that would move first forfeits.
   */
  Optional<PlayedGame> unplayed(Match start, long game, Seating seating) {
    Rules rules = start.rules();
    for (int later = 0; later < rules.players(); later++) {
      int seat = (start.turn() + later) % rules.players();
      if (game > lastAsked.get(seating.entrants()[rules.sideOf(seat)])) {
        return Optional.of(PlayedGame.forfeited(start, seat, "given up on after " + inARow()));
      }
    }
    return Optional.empty();
  }

  /**
   * Counts the next game. One that another side forfeits neither lengthens nor ends a streak, or
   * two broken bots would keep each other going.
   */
  void count(long game, Seating seating, Scorecard card) {
    if (!mayGiveUp() || game < nextGame) {
      return;
    }
    nextGame = game + 1;
    if (card.forfeitSide() == Scorecard.NOBODY) {
      Arrays.stream(seating.entrants()).forEach(entrant -> streak[entrant] = 0);
      return;
    }
    int entrant = seating.entrants()[card.forfeitSide()];
    if (++streak[entrant] == limit && lastAsked.compareAndSet(entrant, Long.MAX_VALUE, game)) {
      messages.accept(
          (names.get(entrant) + " is given up on after " + inARow())
              + ", and forfeits the rest of its games");
    }
  }

  private String inARow() {
    return limit == 1 ? "1 forfeit" : limit + " forfeits in a row";
  }
}
