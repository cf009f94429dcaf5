package games.domino.core;

/**
 * Why points were scored, charged or lost. More reasons may be added.
 *
 * @since 0.2.0
 */
public enum ScoreReason {
  /** The open ends added up to a multiple of 5. */
  FIVES,
  /** The open ends added up to a multiple of 3. */
  THREES,
  /** Every other seat had passed since the mover's last tile. */
  ALL_PASS,
  /** The seat after the opener passed, and the opener's partner played. */
  FIRST_PASS,
  /** The pips left in the hands that the award counts. */
  PIPS,
  /** The winner's own pips, taken off under {@link AwardRule#DIFFERENCE}. */
  OWN_PIPS,
  /** A side's own pips, charged to it. */
  PENALTY,
  /** Winning a blocked round, where pips do not count. */
  BLOCK,
  /** Going out, where pips do not count. */
  OUT,
  /** Going out with a double: in Pernambuco, carroça. */
  OUT_WITH_DOUBLE,
  /** Going out with a tile whose different halves match the two ends: lá-e-lô. */
  OUT_ON_BOTH_ENDS,
  /** Going out with a double that matches both ends: cruzada. */
  OUT_WITH_DOUBLE_ON_BOTH_ENDS,
  /** The award went up or down to a multiple of 5. */
  ROUNDING,
  /** The bonus for going out with a tile whose different halves match the two ends. */
  CAPICUA,
  /** The bonus for going out with the double blank. */
  CHUCHAZO,
  /** The bonus for one of a game's first four rounds. */
  PREMIO,
  /** A charge was waived, because it was too small for a side with no penalties yet. */
  ENTRY,
  /** What earlier ties added by doubling. */
  DOUBLING,
  /** Points were lost, because they would have passed the target. */
  EXACT,
  /** The award was lost, because the win sent all totals back to 0. */
  LOVE,
  /** The outcome was read from its text, which gives no reasons. */
  UNSTATED,
  /**
   * A {@link HouseRule} added them, and the item's {@link ScoreItem#label} says why.
   *
   * @since 0.3.0
   */
  HOUSE
}
