package games.domino.core.internal;

/** Moves as small integers: the tile in the low six bits, and above them where it goes. */
public final class Moves {
  public static final int LEFT = 0;
  public static final int RIGHT = 1;
  public static final int UP = 2;
  public static final int DOWN = 3;
  public static final int ENDS = 4;

  /** Stands in for the end in an opening move. */
  public static final int OPENING = 4;

  private static final int TILE_BITS = 6;

  public static final int DRAW = (OPENING + 1) << TILE_BITS;
  public static final int PASS = DRAW + 1;

  /** Every move is below this. */
  public static final int LIMIT = PASS + 1;

  private Moves() {}

  public static int placement(int tile, int end) {
    return (end << TILE_BITS) | tile;
  }

  public static boolean placesTile(int move) {
    return move < DRAW;
  }

  public static int tile(int move) {
    return move & ((1 << TILE_BITS) - 1);
  }

  public static int end(int move) {
    return move >> TILE_BITS;
  }
}
