package games.domino.core.internal;

/**
 * Tiles as indexes and sets of tiles as masks.
 *
 * <p>The 55 tiles of double-nine are numbered by low half, then high half, so a mask's bits run in
 * the order in which hands print. A smaller set is a subset of those bits.
 */
public final class Tiles {
  public static final int MAX_VALUE = 9;
  public static final int COUNT = 55;

  private static final byte[] LOW = new byte[Long.SIZE];
  private static final byte[] HIGH = new byte[Long.SIZE];
  private static final byte[] PIPS = new byte[Long.SIZE];

  /** Sixteen long, so that any four bits index it and a closed end finds an empty suit. */
  private static final long[] SUITS = new long[16];

  /** Mask {@code b} holds the tiles whose pip count has bit {@code b} set. */
  private static final long[] PIP_BITS = new long[5];

  public static final long DOUBLES;

  static {
    long doubles = 0;
    for (int low = 0; low <= MAX_VALUE; low++) {
      doubles |= bit(index(low, low));
      for (int high = low; high <= MAX_VALUE; high++) {
        int tile = index(low, high);
        LOW[tile] = (byte) low;
        HIGH[tile] = (byte) high;
        PIPS[tile] = (byte) (low + high);
        SUITS[low] |= bit(tile);
        SUITS[high] |= bit(tile);
        for (int b = 0; b < PIP_BITS.length; b++) {
          PIP_BITS[b] |= (((low + high) >> b) & 1L) << tile;
        }
      }
    }
    DOUBLES = doubles;
  }

  private Tiles() {}

  public static int index(int low, int high) {
    return low * (2 * MAX_VALUE + 1 - low) / 2 + high;
  }

  public static long bit(int tile) {
    return 1L << tile;
  }

  public static int low(int tile) {
    return LOW[tile];
  }

  public static int high(int tile) {
    return HIGH[tile];
  }

  public static int pips(int tile) {
    return PIPS[tile];
  }

  public static boolean isDouble(int tile) {
    return contains(DOUBLES, tile);
  }

  public static boolean contains(long tiles, int tile) {
    return (tiles & bit(tile)) != 0;
  }

  /** The tiles with a half that shows the value. */
  public static long suit(int value) {
    return SUITS[value];
  }

  /** The whole set whose highest value is given. */
  public static long set(int highest) {
    long tiles = bit(COUNT) - 1;
    for (int value = highest + 1; value <= MAX_VALUE; value++) {
      tiles &= ~SUITS[value];
    }
    return tiles;
  }

  public static int totalPips(long tiles) {
    return Long.bitCount(tiles & PIP_BITS[0])
        + 2 * Long.bitCount(tiles & PIP_BITS[1])
        + 4 * Long.bitCount(tiles & PIP_BITS[2])
        + 8 * Long.bitCount(tiles & PIP_BITS[3])
        + 16 * Long.bitCount(tiles & PIP_BITS[4]);
  }

  public static int first(long tiles) {
    return Long.numberOfTrailingZeros(tiles);
  }

  /** The tile at place {@code n}, from 0, in a mask that holds more than {@code n}. */
  public static int nth(long tiles, int n) {
    // Adding -1 drops a tile and adding 0 keeps it, so the usual n of 0 or 1 meets no branch.
    long rest = tiles & (tiles + (-n >> 31));
    for (int dropped = 1; dropped < n; dropped++) {
      rest &= rest - 1;
    }
    return first(rest);
  }

  /** The tile that must open: the highest double, or else most pips, then the higher half. */
  public static int highest(long tiles) {
    long doubles = tiles & DOUBLES;
    if (doubles != 0) {
      return first(Long.highestOneBit(doubles));
    }
    int best = first(tiles);
    for (long rest = tiles; rest != 0; rest &= rest - 1) {
      // Of equally heavy tiles the earlier index has the lower low half, so the higher high half.
      if (pips(first(rest)) > pips(best)) {
        best = first(rest);
      }
    }
    return best;
  }
}
