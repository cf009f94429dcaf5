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
record Placement(Position before, int count) {
  int side() {
    return before.variant().sideOf(before.turn());
  }

  /** Whether so many points from it bring the mover's side to the target. */
  boolean reachesTarget(int points) {
    return before.setup().score().reachesTarget(side(), before.pointsInPlay(side()) + points);
  }

  /**
   * Whether so many points take the side beyond an exact target. A last tile's points and its award
   * stand or fall together; the awards that go with that rule all give 1, before any doubling.
   */
  boolean overshoots(int points) {
    int award = before.handSize(before.turn()) == 1 ? before.setup().score().multiplier() : 0;
    return reachesTarget(points + award - 1);
  }

  /** The placement that led to a position on a line. */
  static Placement leadingTo(Position after) {
    int ends = ((LineLayout) after.layout()).ends();
    return new Placement(requireNonNull(after.previous()), Ends.count(ends, after.lastMove()));
  }
}
