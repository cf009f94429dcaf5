package games.domino.core;

/**
 * How the tiles lie on the table: the {@code layout} option.
 *
 * @since 0.2.0
 */
public enum LayoutRule {
  /** A line with two ends, or four with a spinner. */
  LINE,
  /** Mexican Train: around an engine, a train for each seat and one for all. */
  TRAINS,
  /** Chicken Foot: around an engine, arms that split in three at every double. */
  FOOT
}
