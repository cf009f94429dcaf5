package games.domino.core;

/** Who opens, and with what: the {@code opening} option. */
public enum OpeningRule {
  /** The highest double in a hand opens; failing that the heaviest tile, then the higher half. */
  HIGHEST,
  /** Seat 0 opens with any tile. */
  FREE
}
