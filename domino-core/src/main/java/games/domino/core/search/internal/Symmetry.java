package games.domino.core.search.internal;

import games.domino.core.internal.Layout;
import games.domino.core.internal.Moves;
import games.domino.core.internal.Variant;

/** Spots lines that play alike, so that search looks at only one of them. */
public final class Symmetry {
  private Symmetry() {}

  /** A number that two layouts share only if the rest of the round cannot tell them apart. */
  public static int key(Variant variant, int layout) {
    if (variant.fives() || variant.spinner()) {
      return layout;
    }
    return (1 << Layout.value(layout, Moves.LEFT)) | (1 << Layout.value(layout, Moves.RIGHT));
  }

  /** Whether a move leads to the same game as playing its tile on the left end. */
  public static boolean mirrorsLeft(Variant variant, int layout, int move) {
    return Moves.end(move) == Moves.RIGHT
        && Layout.value(layout, Moves.LEFT) == Layout.value(layout, Moves.RIGHT)
        && !variant.fives()
        && !variant.spinner();
  }
}
