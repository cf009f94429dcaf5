package games.domino.core.internal;

/**
 * What the rules need to know of the line, in one {@code int}: a byte for each end.
 *
 * <pre>
 * bits 0-3  the value that the end shows, or 15 if it is not open
 * bits 4-5  how many times it counts for fives
 * bit    6  whether it is a side of the spinner that still lacks a tile
 * bit    7  in the left end's byte only: whether the spinner has been played
 * </pre>
 */
public final class Layout {
  public static final int EMPTY = 0x0F0F0F0F;

  private static final int CLOSED = 15;
  private static final int WEIGHT_SHIFT = 4;
  private static final int WEIGHT = 3 << WEIGHT_SHIFT;
  private static final int BARE = 1 << 6;
  private static final int BOTH_SIDES_BARE = at(Moves.LEFT, BARE) | at(Moves.RIGHT, BARE);
  private static final int SPINNER_PLAYED = 1 << 7;

  /** By move: the bits of a layout that it keeps, over the bits that it then flips. */
  private static final long[] CHANGES = new long[Moves.LIMIT];

  static {
    for (int tile = 0; tile < Tiles.COUNT; tile++) {
      int weight = (Tiles.isDouble(tile) ? 2 : 1) << WEIGHT_SHIFT;
      int left = withEnd(EMPTY, Moves.LEFT, weight | Tiles.low(tile));
      CHANGES[Moves.placement(tile, Moves.OPENING)] =
          withEnd(left, Moves.RIGHT, weight | Tiles.high(tile));
      // These bits turn either half of the tile into the other.
      int flip = Tiles.low(tile) ^ Tiles.high(tile);
      for (int end = 0; end < Moves.ENDS; end++) {
        CHANGES[Moves.placement(tile, end)] =
            ((long) ~at(end, WEIGHT) << Integer.SIZE) | at(end, weight | flip);
      }
    }
  }

  private Layout() {}

  public static boolean isOpen(int layout, int end) {
    return value(layout, end) != CLOSED;
  }

  public static int value(int layout, int end) {
    return (layout >> (Byte.SIZE * end)) & CLOSED;
  }

  /** The tiles that match one end. */
  public static long fitting(int layout, int end) {
    return Tiles.suit(value(layout, end));
  }

  /** The tiles that match any end. */
  public static long fitting(int layout) {
    long tiles = fitting(layout, Moves.LEFT) | fitting(layout, Moves.RIGHT);
    return isOpen(layout, Moves.UP)
        ? tiles | fitting(layout, Moves.UP) | fitting(layout, Moves.DOWN)
        : tiles;
  }

  /** What a placement does to any line that it matches, the spinner aside. */
  public static long change(int move) {
    return CHANGES[move];
  }

  /** The line after a placement that matches. */
  public static int after(int layout, int move, boolean spinnerRule) {
    return after(layout, move, change(move), spinnerRule);
  }

  static int after(int layout, int move, long change, boolean spinnerRule) {
    int changed = (layout & (int) (change >> Integer.SIZE)) ^ (int) change;
    return spinnerRule ? trackSpinner(layout, changed, move) : changed;
  }

  /** The count of the open ends, for a line of two tiles or more. */
  static int count(int layout) {
    int count = 0;
    for (int end = 0; end < Moves.ENDS; end++) {
      count += value(layout, end) * (((layout >> (Byte.SIZE * end)) & WEIGHT) >> WEIGHT_SHIFT);
    }
    return count;
  }

  private static int trackSpinner(int before, int layout, int move) {
    int end = Moves.end(move);
    int side = end == Moves.OPENING ? BOTH_SIDES_BARE : at(end, BARE);
    if ((layout & SPINNER_PLAYED) == 0) {
      return Tiles.isDouble(Moves.tile(move)) ? layout | SPINNER_PLAYED | side : layout;
    }
    if ((layout & BOTH_SIDES_BARE) == side) {
      int covered = value(before, end);
      return withEnd(withEnd(layout & ~side, Moves.UP, covered), Moves.DOWN, covered);
    }
    return layout & ~side;
  }

  /** Opens an end that was closed. */
  private static int withEnd(int layout, int end, int bits) {
    return layout ^ at(end, CLOSED ^ bits);
  }

  private static int at(int end, int bits) {
    return bits << (Byte.SIZE * end);
  }
}
