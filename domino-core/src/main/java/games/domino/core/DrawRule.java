package games.domino.core;

/** What a seat does when none of its tiles fits: the {@code draw} option. */
public enum DrawRule {
  /** It passes. The boneyard is never touched. */
  NONE,
  /** It draws until a tile fits, and passes only when nothing is left to draw. */
  UNTIL_PLAYABLE,
  /** It draws once, then plays that tile if it fits and passes if not. */
  ONE
}
