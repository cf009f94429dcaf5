package games.domino.core.internal.bits;

/**
 * Moves as small integers: the tile in the low seven bits, and above them its place. A place is an
 * end of a line, the opening, or an arm around an engine.
 */
public final class Moves {
  public static final int LEFT = 0;
  public static final int RIGHT = 1;
  public static final int UP = 2;
  public static final int DOWN = 3;
  public static final int ENDS = 4;

  /** The place of a line's first tile. */
  public static final int OPENING = 4;

  /** The place of arm 0. The other arms follow it. */
  public static final int FIRST_ARM = 5;

  /** Six toes, and two more for each other double of double-twelve. */
  public static final int MAX_ARMS = 30;

  public static final int PLACES = FIRST_ARM + MAX_ARMS;

  private static final int TILE_BITS = 7;

  public static final int DRAW = PLACES << TILE_BITS;
  public static final int PASS = DRAW + 1;

  /** Every move is below this. */
  public static final int LIMIT = PASS + 1;

  private Moves() {}

  public static int placement(int tile, int place) {
    return (place << TILE_BITS) | tile;
  }

  public static boolean placesTile(int move) {
    return move < DRAW;
  }

  public static int tile(int move) {
    return move & ((1 << TILE_BITS) - 1);
  }

  public static int place(int move) {
    return move >> TILE_BITS;
  }
}
