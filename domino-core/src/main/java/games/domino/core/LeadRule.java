package games.domino.core;

/** Who opens the later rounds of a match: the {@code lead} option. */
public enum LeadRule {
  /** The {@link OpeningRule} applies afresh. */
  OPENING,
  /** The seat after the last round's opener, with any tile. */
  ROTATE,
  /** The last round's winning seat, or after a tie its opener, with any tile. */
  WINNER
}
