package games.domino.core;

/**
 * Why a whole game ended. More reasons may be added.
 *
 * @since 0.2.0
 */
public enum MatchEnding {
  /** The game was one round, and that has ended. */
  SINGLE_ROUND,
  /** A side's total reached the target. */
  TARGET,
  /** The last of a set number of rounds has ended. */
  ROUNDS,
  /** A seat resigned. */
  RESIGNED
}
