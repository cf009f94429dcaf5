package games.domino.core.internal.scoring;

import static java.util.Objects.requireNonNull;

import games.domino.core.internal.layout.Ends;
import games.domino.core.internal.layout.LineLayout;
import games.domino.core.internal.round.Position;

/**
 * A tile as it is placed on a line. Its rules read only what everyone can see.
 *
 * @param count the total of the open ends after it
 */
public record Placement(Position before, int move, int count) {
  int side() {
    return before.variant().sideOf(before.turn());
  }

  MatchScore score() {
    return before.setup().score();
  }

  /** The mover's points in this round, if this placement scores so many. */
  int roundPoints(int points) {
    return before.pointsInPlay(side()) + points;
  }

  boolean goesOut() {
    return before.handSize(before.turn()) == 1;
  }

  /** The placement that led to a position on a line. */
  static Placement leadingTo(Position after) {
    int ends = ((LineLayout) after.layout()).ends();
    return new Placement(
        requireNonNull(after.previous()), after.lastMove(), Ends.count(ends, after.lastMove()));
  }
}
