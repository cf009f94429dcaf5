package games.domino.core;

/** Who opens, and with what: the {@code opening} option. */
public enum OpeningRule {
  /** The highest double in a hand opens; failing that the heaviest tile, then the higher half. */
  HIGHEST,
  /** Seat 0 opens with any tile. */
  FREE,
  /**
   * The first double in a hand opens, in the order 1-1, 2-2 and so on, with 0-0 last; failing that
   * the lightest tile, then the lower high half.
   *
   * @since 0.2.0
   */
  LOWEST
}
