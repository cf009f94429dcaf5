package games.domino.core.player.internal;

import games.domino.core.internal.Variant;

/** The kinds of rules that call for weights of their own. */
public enum Family {
  DRAW,
  BLOCK,
  TEAMS,
  FIVES;

  public static Family of(Variant variant) {
    if (variant.fives()) {
      return FIVES;
    }
    if (variant.teams()) {
      return TEAMS;
    }
    return variant.drawable() > 0 ? DRAW : BLOCK;
  }
}
