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

  /** By tile: its weight, over the bits that turn either of its halves into the other. */
  private static final byte[] TIPS = new byte[Long.SIZE];

  static {
    for (int tile = 0; tile < Tiles.COUNT; tile++) {
      int weight = Tiles.isDouble(tile) ? 2 : 1;
      TIPS[tile] = (byte) ((weight << WEIGHT_SHIFT) | (Tiles.low(tile) ^ Tiles.high(tile)));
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

  /** The line after a placement that matches. */
  public static int after(int layout, int move, boolean spinnerRule) {
    int tile = Moves.tile(move);
    int end = Moves.end(move);
    if (end == Moves.OPENING) {
      return opened(tile, spinnerRule);
    }
    int extended = (layout & ~at(end, WEIGHT)) ^ at(end, TIPS[tile]);
    return spinnerRule ? trackSpinner(extended, tile, end, value(layout, end)) : extended;
  }

  /** The count of the open ends, for a line of two tiles or more. */
  static int count(int layout) {
    int count = 0;
    for (int end = 0; end < Moves.ENDS; end++) {
      count += value(layout, end) * (((layout >> (Byte.SIZE * end)) & WEIGHT) >> WEIGHT_SHIFT);
    }
    return count;
  }

  private static int opened(int tile, boolean spinnerRule) {
    int weight = TIPS[tile] & WEIGHT;
    int left = withEnd(EMPTY, Moves.LEFT, weight | Tiles.low(tile));
    int both = withEnd(left, Moves.RIGHT, weight | Tiles.high(tile));
    return spinnerRule && Tiles.isDouble(tile) ? both | SPINNER_PLAYED | BOTH_SIDES_BARE : both;
  }

  private static int trackSpinner(int layout, int tile, int end, int covered) {
    int side = at(end, BARE);
    if ((layout & SPINNER_PLAYED) == 0) {
      return Tiles.isDouble(tile) ? layout | SPINNER_PLAYED | side : layout;
    }
    if ((layout & BOTH_SIDES_BARE) == side) {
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
