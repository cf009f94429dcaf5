package games.domino.core;

/** Who wins a blocked round: the {@code blocked} option. Sides that share the lowest figure tie. */
public enum BlockRule {
  /** The side with the fewest pips in all its hands. */
  SIDE,
  /** The side of the lightest single hand. */
  HAND
}
