package games.domino.core.player.internal;

/** How the other sides play on in a playout. */
public enum Opponents {
  /** As the viewer's side does, so that neither is flattered. */
  EQUAL,
  /** Nothing is known of them, so a coin decides in each world whether they play greedily. */
  UNKNOWN
}
