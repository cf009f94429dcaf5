package games.domino.core.testkit;

import java.util.Collection;
import java.util.OptionalInt;

/**
 * Lets an {@link EngineContract} drive another dominoes engine. Rules, deals and moves cross it as
 * text, in the notation of docs/formats.md.
 */
@FunctionalInterface
public interface EngineAdapter {
  /**
   * {@return a new game in the engine, before its first move}
   *
   * @param rules the spec of the rules being checked, such as {@code block:opening=free}
   * @param deal the hands by seat and then the boneyard in draw order, separated by {@code /}; it
   *     names the whole set, even a tile that the rules set aside
   */
  Game start(String rules, String deal);

  /** One game in the engine. It changes as moves are played, and only one thread uses it. */
  interface Game {
    /** {@return the moves of the seat on turn, in any order; none once the round is over} */
    Collection<String> legalMoves();

    /**
     * Makes a legal move for the seat on turn.
     *
     * @param move such as {@code 3-5}, {@code 3-5L}, {@code 3-12@0}, {@code draw} or {@code pass}
     */
    void play(String move);

    /**
     * {@return a side's points or penalties in the whole game so far} It is asked after each round.
     *
     * @param side from 0
     */
    int score(int side);

    /** {@return the side that won the game; empty for a tie} It is asked once the game is over. */
    OptionalInt winningSide();

    /**
     * Starts the next round of a match. Only rules with a target or a number of rounds need it.
     *
     * @param deal the next round's deal
     */
    default void nextRound(String deal) {
      throw new UnsupportedOperationException(
          "implement nextRound to check matches, or check rules with target=0,rounds=0");
    }
  }
}
