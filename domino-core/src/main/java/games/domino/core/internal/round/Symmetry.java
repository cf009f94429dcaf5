package games.domino.core.internal.round;

import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.layout.Ends;

/** Spots lines and moves that play alike, so that search looks at only one of them. */
public final class Symmetry {
  private Symmetry() {}

  /** A number that two lines share only if the rest of the round cannot tell them apart. */
  public static int key(Variant variant, int ends) {
    return variant.onlyEndValuesMatter()
        ? (1 << Ends.value(ends, Moves.LEFT)) | (1 << Ends.value(ends, Moves.RIGHT))
        : ends;
  }

  /** The move, or its twin on the left end if that leads to the same game. */
  public static int canonical(Variant variant, int ends, int move) {
    return isCanonical(variant, ends, move) ? move : Moves.placement(Moves.tile(move), Moves.LEFT);
  }

  public static boolean isCanonical(Variant variant, int ends, int move) {
    return Ends.value(ends, Moves.LEFT) != Ends.value(ends, Moves.RIGHT)
        || Moves.place(move) != Moves.RIGHT
        || !variant.onlyEndValuesMatter();
  }
}
