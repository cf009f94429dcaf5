package games.domino.core;

/** What the winner of a round scores: the {@code award} option. */
public enum AwardRule {
  /** The pips of all other sides. */
  OPPONENTS,
  /** The pips of all other sides less its own side's, and at least 0. */
  DIFFERENCE,
  /** The pips in every hand, its own side's too. */
  ALL,
  /**
   * One point, plus one for going out with a double, plus two if the last tile's halves are the
   * values of the left and right ends.
   */
  FINISH
}
