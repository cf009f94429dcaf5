package games.domino.core.internal;

/**
 * What the rules need to know of the line, in one {@code int}.
 *
 * <pre>
 * bits  0-15  the value that each end shows, four bits each, or 15 if the end is not open
 * bits 16-23  how many times each end counts for fives, two bits each
 * bits 24-25  the sides of the spinner, left and right, that still lack a tile
 * bit     28  whether the spinner has been played
 * </pre>
 */
public final class Layout {
  public static final int EMPTY = 0xFFFF;

  private static final int CLOSED = 15;
  private static final int WEIGHTS = 16;
  private static final int BARE_SIDES = 24;
  private static final int BOTH_SIDES_BARE = 3 << BARE_SIDES;
  private static final int SPINNER_PLAYED = 1 << 28;

  private Layout() {}

  public static boolean isOpen(int layout, int end) {
    return value(layout, end) != CLOSED;
  }

  public static int value(int layout, int end) {
    return (layout >> (4 * end)) & 15;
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
    int weight = 1 + Long.bitCount(Tiles.DOUBLES & Tiles.bit(tile));
    if (end == Moves.OPENING) {
      int opened = withEnd(EMPTY, Moves.LEFT, Tiles.low(tile), weight);
      opened = withEnd(opened, Moves.RIGHT, Tiles.high(tile), weight);
      return spinnerRule && Tiles.isDouble(tile)
          ? opened | SPINNER_PLAYED | BOTH_SIDES_BARE
          : opened;
    }
    int covered = value(layout, end);
    int extended = withEnd(layout, end, Tiles.pips(tile) - covered, weight);
    return spinnerRule ? trackSpinner(extended, tile, end, covered) : extended;
  }

  /** The count of the open ends, for a line of two tiles or more. */
  static int count(int layout) {
    int count = 0;
    for (int end = 0; end < Moves.ENDS; end++) {
      count += value(layout, end) * ((layout >> (WEIGHTS + 2 * end)) & 3);
    }
    return count;
  }

  private static int trackSpinner(int layout, int tile, int end, int covered) {
    int side = 1 << (BARE_SIDES + end);
    if ((layout & SPINNER_PLAYED) == 0) {
      return Tiles.isDouble(tile) ? layout | SPINNER_PLAYED | side : layout;
    }
    if ((layout & BOTH_SIDES_BARE) == side) {
      return withEnd(withEnd(layout & ~side, Moves.UP, covered, 0), Moves.DOWN, covered, 0);
    }
    return layout & ~side;
  }

  private static int withEnd(int layout, int end, int value, int weight) {
    int valueShift = 4 * end;
    int weightShift = WEIGHTS + 2 * end;
    int others = layout & ~((15 << valueShift) | (3 << weightShift));
    return others | (value << valueShift) | (weight << weightShift);
  }
}
