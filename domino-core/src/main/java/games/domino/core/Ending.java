package games.domino.core;

/** Why a round stopped. */
public enum Ending {
  /** A seat played its last tile. */
  OUT,
  /** Every seat passed in a row, with nothing left to draw. */
  BLOCKED,
  /** Points scored in play won the match in mid-round. Nothing is awarded for the round. */
  TARGET,
  /**
   * A seat resigned the match in mid-round. Nothing is awarded or charged for the round. Among
   * three sides or more the round is a tie, and {@link Match#outcome} tells who won the match.
   *
   * @since 0.2.0
   */
  RESIGNED
}
