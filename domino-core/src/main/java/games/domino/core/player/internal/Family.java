package games.domino.core.player.internal;

import games.domino.core.internal.ScoringRule;
import games.domino.core.internal.Variant;

/** The kinds of rules that call for weights of their own. */
public enum Family {
  DRAW,
  BLOCK,
  TEAMS,
  FIVES;

  public static Family of(Variant variant) {
    if (variant.scoring().reads(ScoringRule.Reads.SHAPE_OF_LINE)) {
      return FIVES;
    }
    if (variant.teams()) {
      return TEAMS;
    }
    int boneyard = variant.tiles().size() - variant.players() * variant.handSize();
    return variant.drawable(boneyard) > 0 ? DRAW : BLOCK;
  }
}
