package games.domino.sim.bots;

import games.domino.core.player.Player;
import games.domino.sim.results.Scorecard;

/** One entrant's place at one seat of one thread's table, through many games. */
public interface Chair {
  /**
   * The player for a game. It may throw {@link Forfeit}, or {@link BotFailure} to stop the run.
   * Chairs must be asked in the order of their seats, since one may wait for a process.
   *
   * @param seed of the generator that the player will be given
   */
  Player startGame(long game, long seed);

  /** Whether one of the library's own players sits here, which never forfeits. */
  default boolean isBuiltIn() {
    return false;
  }

  /** Whether a user's code plays here inside this JVM, and so may fill its heap. */
  default boolean sharesHeap() {
    return false;
  }

  /** Called when this chair's player has forfeited, so that the next game can start clean. */
  default void afterForfeit() {}

  /** Called for every game that this chair has started, after any {@link #afterForfeit}. */
  default void endGame(Scorecard card, int side) {}

  /**
   * Called from another thread while the run waits for this chair's table.
   *
   * @throws BotFailure if the player is stuck beyond recovery
   */
  default void watch() {}
}
