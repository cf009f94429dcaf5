package games.domino.core;

import java.util.OptionalInt;

/**
 * Scoring of your own, added with {@link Rules.Builder#houseRule}. It runs after the built-in
 * scoring, and cannot change which moves are legal or who wins a round.
 *
 * <p>A rule must be a pure function of the view that it is given. Saves, searches and clients call
 * it again for the same move, in any order and from any thread. If it throws, the caller gets a
 * {@link HouseRuleException}.
 *
 * <p>Specs, saves and maps hold only its {@link #name}. To read them, register the class with
 * {@link java.util.ServiceLoader}.
 *
 * @since 0.3.0
 */
public interface HouseRule {
  /**
   * {@return what a spec calls this rule, in a-z, 0-9 and hyphens} Two rules of one name are taken
   * to be the same.
   */
  String name();

  /**
   * Scores a placement or a pass.
   *
   * @param table the move is its {@link TableView#lastMove}, with its built-in points. It has no
   *     outcome and shows no hands, even after a round's last move.
   * @param points what the move gives each side
   */
  default void afterMove(SpectatorView table, Points points) {}

  /**
   * Scores a round in which a seat went out, or that was blocked.
   *
   * @param table it has the hands and the outcome with its built-in points, but no match outcome
   * @param points what the end of the round gives each side
   */
  default void afterRound(SpectatorView table, Points points) {}

  /**
   * {@return the seat that opens the next round with any tile; empty to leave that to the other
   * rules} If several rules name a seat, the last one decides.
   *
   * @param table the round that has ended, with all its points
   */
  default OptionalInt nextOpener(SpectatorView table) {
    return OptionalInt.empty();
  }
}
