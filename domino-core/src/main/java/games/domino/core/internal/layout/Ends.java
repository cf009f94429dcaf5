package games.domino.core.internal.layout;

import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.Tiles;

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
public final class Ends {
  public static final int EMPTY = 0x0F0F0F0F;

  private static final int CLOSED = 15;
  private static final int WEIGHT_SHIFT = 4;
  private static final int WEIGHT = 3 << WEIGHT_SHIFT;
  private static final int BARE = 1 << 6;
  private static final int BOTH_SIDES_BARE = at(Moves.LEFT, BARE) | at(Moves.RIGHT, BARE);
  private static final int SPINNER_PLAYED = 1 << 7;

  /** By move: the bits of the ends that it keeps, over the bits that it then flips. */
  private static final long[] CHANGES = new long[Moves.LIMIT];

  static {
    for (int tile = 0; tile < Tiles.LIMIT; tile++) {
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

  private Ends() {}

  public static boolean isOpen(int ends, int end) {
    return value(ends, end) != CLOSED;
  }

  public static int value(int ends, int end) {
    return (ends >> (Byte.SIZE * end)) & CLOSED;
  }

  /** The packed tiles that match one end. */
  public static long fitting(int ends, int end) {
    return Tiles.suit(value(ends, end));
  }

  /** The packed tiles that match any end. */
  public static long fitting(int ends) {
    long tiles = fitting(ends, Moves.LEFT) | fitting(ends, Moves.RIGHT);
    return isOpen(ends, Moves.UP)
        ? tiles | fitting(ends, Moves.UP) | fitting(ends, Moves.DOWN)
        : tiles;
  }

  /** What a move does to any line that it matches, the spinner aside. */
  public static long change(int move) {
    return CHANGES[move];
  }

  /** The line after a placement that matches. */
  public static int after(int ends, int move, boolean spinnerRule) {
    return after(ends, move, change(move), spinnerRule);
  }

  public static int after(int ends, int move, long change, boolean spinnerRule) {
    int changed = (ends & (int) (change >> Integer.SIZE)) ^ (int) change;
    return spinnerRule ? trackSpinner(ends, changed, move) : changed;
  }

  /** The total of the open ends that a placement has left. A lone tile counts its pips. */
  public static int count(int ends, int move) {
    if (Moves.place(move) == Moves.OPENING) {
      return Tiles.pips(Moves.tile(move));
    }
    int count = 0;
    for (int end = 0; end < Moves.ENDS; end++) {
      count += countOf(ends, end);
    }
    return count;
  }

  /** What one end adds to the total, in a line of two tiles or more. */
  public static int countOf(int ends, int end) {
    return value(ends, end) * (((ends >> (Byte.SIZE * end)) & WEIGHT) >> WEIGHT_SHIFT);
  }

  private static int trackSpinner(int before, int ends, int move) {
    int end = Moves.place(move);
    int side = end == Moves.OPENING ? BOTH_SIDES_BARE : at(end, BARE);
    if ((ends & SPINNER_PLAYED) == 0) {
      return Tiles.isDouble(Moves.tile(move)) ? ends | SPINNER_PLAYED | side : ends;
    }
    if ((ends & BOTH_SIDES_BARE) == side) {
      int covered = value(before, end);
      return withEnd(withEnd(ends & ~side, Moves.UP, covered), Moves.DOWN, covered);
    }
    return ends & ~side;
  }

  /** Opens an end that was closed. */
  private static int withEnd(int ends, int end, int bits) {
    return ends ^ at(end, CLOSED ^ bits);
  }

  private static int at(int end, int bits) {
    return bits << (Byte.SIZE * end);
  }
}
