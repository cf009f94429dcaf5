package games.domino.sim;

/**
 * What a {@link Tournament} does about an entrant that does not compile, load or start.
 *
 * @since 0.2.0
 */
public enum OnBroken {
  /** It stops, and says why. */
  STOP,
  /** It says why, and goes on. The entrant forfeits each game at its first turn. */
  FORFEIT
}
