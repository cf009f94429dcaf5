package games.domino.core;

/** What a round scores: the {@code award} option. */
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
  FINISH,
  /** One point, however the round was won. */
  ONE,
  /**
   * One point for going out, and none for a block.
   *
   * @since 0.2.0
   */
  OUT,
  /**
   * A penalty: every side is charged its own pips, in a tie too.
   *
   * @since 0.2.0
   */
  OWN,
  /**
   * A penalty: every side but the winner is charged its own pips, and nobody in a tie.
   *
   * @since 0.2.0
   */
  LOSERS;

  /**
   * {@return whether points are charged to sides, and not awarded to the winner}
   *
   * @since 0.2.0
   */
  public boolean isPenalty() {
    return this == OWN || this == LOSERS;
  }
}
