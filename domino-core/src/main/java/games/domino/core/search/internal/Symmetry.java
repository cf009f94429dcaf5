package games.domino.core.search.internal;

import games.domino.core.internal.Layout;
import games.domino.core.internal.Moves;
import games.domino.core.internal.Variant;

/** Spots lines and moves that play alike, so that search looks at only one of them. */
public final class Symmetry {
  private Symmetry() {}

  /** A number that two layouts share only if the rest of the round cannot tell them apart. */
  public static int key(Variant variant, int layout) {
    return onlyValuesMatter(variant)
        ? (1 << Layout.value(layout, Moves.LEFT)) | (1 << Layout.value(layout, Moves.RIGHT))
        : layout;
  }

  /** The move, or its twin on the left end if that leads to the same game. */
  public static int canonical(Variant variant, int layout, int move) {
    return isCanonical(variant, layout, move)
        ? move
        : Moves.placement(Moves.tile(move), Moves.LEFT);
  }

  public static boolean isCanonical(Variant variant, int layout, int move) {
    return Layout.value(layout, Moves.LEFT) != Layout.value(layout, Moves.RIGHT)
        || Moves.end(move) != Moves.RIGHT
        || !onlyValuesMatter(variant);
  }

  private static boolean onlyValuesMatter(Variant variant) {
    return !variant.fives() && !variant.spinner();
  }
}
