package games.domino.core.player.internal.montecarlo;

/** How the other sides play on in a playout. */
public enum Opponents {
  /** As the viewer's side does, so that neither is flattered. */
  EQUAL,
  /**
   * Nothing is known of them, so a lot decides in each world whether they play so or greedily. In a
   * round of Draw, a third lot has both sides play perfectly.
   */
  UNKNOWN
}
