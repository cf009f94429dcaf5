package games.domino.core;

/** Who wins a blocked round: the {@code blocked} option. Sides that share the lowest figure tie. */
public enum BlockRule {
  /** The side with the fewest pips in all its hands. */
  SIDE,
  /** The side of the lightest single hand. */
  HAND,
  /**
   * The seat that placed the last tile, unless the next seat's hand is lighter. It never ties.
   *
   * @since 0.2.0
   */
  BLOCKER
}
