package games.domino.table;

import games.domino.core.Match;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The running count over a session's games. A game is a match if the rules set a target or a number
 * of rounds, and one round if not.
 *
 * @param wins the games that each side has won
 * @param ties the games that nobody won
 * @param points each side's points: in the present match, or over all the single rounds
 */
public record SessionScore(List<Integer> wins, int ties, List<Integer> points) {
  static SessionScore empty(int sides) {
    return new SessionScore(Collections.nCopies(sides, 0), 0, Collections.nCopies(sides, 0));
  }

  /** This tally with one more game, as far as it has gone. */
  SessionScore plus(Match game) {
    int winner = game.winningSide().orElse(-1);
    boolean carriesPoints = game.rules().isSingleRound();
    return new SessionScore(
        sides().mapToObj(side -> wins.get(side) + (side == winner ? 1 : 0)).toList(),
        ties + (game.isOver() && winner < 0 ? 1 : 0),
        sides()
            .mapToObj(side -> (carriesPoints ? points.get(side) : 0) + game.score(side))
            .toList());
  }

  private IntStream sides() {
    return IntStream.range(0, wins.size());
  }
}
