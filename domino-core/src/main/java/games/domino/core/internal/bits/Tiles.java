package games.domino.core.internal.bits;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Tiles as indexes, and the tiles of double-nine as the bits of one {@code long}.
 *
 * <p>Those 55 are numbered by low half, then high half, so a mask's bits run in the order in which
 * hands print. The 36 that double-twelve adds follow from 64, in the second word of a {@link
 * TileSet}. Within one suit the indexes still run in print order.
 */
public final class Tiles {
  public static final int MAX_VALUE = 12;

  /** The highest value of the tiles that fit a mask, and their number. */
  public static final int MAX_PACKED_VALUE = 9;

  public static final int PACKED_COUNT = 55;

  /** Every index is below this, though not every number below it is an index. */
  public static final int LIMIT = 100;

  public static final int NONE = -1;
  public static final int DOUBLE_BLANK = 0;

  private static final byte[][] INDEXES = new byte[MAX_VALUE + 1][MAX_VALUE + 1];
  private static final byte[] LOW = new byte[LIMIT];
  private static final byte[] HIGH = new byte[LIMIT];
  private static final byte[] PIPS = new byte[LIMIT];

  /** Sixteen long, so that any four bits index it and a closed end finds an empty suit. */
  private static final long[] SUITS = new long[16];

  static {
    int packed = 0;
    int wide = Long.SIZE;
    for (int low = 0; low <= MAX_VALUE; low++) {
      for (int high = low; high <= MAX_VALUE; high++) {
        int tile = high <= MAX_PACKED_VALUE ? packed++ : wide++;
        INDEXES[low][high] = (byte) tile;
        INDEXES[high][low] = (byte) tile;
        LOW[tile] = (byte) low;
        HIGH[tile] = (byte) high;
        PIPS[tile] = (byte) (low + high);
        if (isPacked(tile)) {
          SUITS[low] |= bit(tile);
          SUITS[high] |= bit(tile);
        }
      }
    }
  }

  public static final long DOUBLES = where(Tiles::isDouble);

  private static final long[] SUIT_CHANGES = suitChanges();

  // Each holds the tiles whose pip count has that bit set.
  private static final long PIPS_1 = withPipBit(1);
  private static final long PIPS_2 = withPipBit(2);
  private static final long PIPS_4 = withPipBit(4);
  private static final long PIPS_8 = withPipBit(8);
  private static final long PIPS_16 = withPipBit(16);

  private Tiles() {}

  /** The tile with these halves, in either order. */
  public static int index(int half, int otherHalf) {
    return INDEXES[half][otherHalf];
  }

  public static boolean isPacked(int tile) {
    return tile < Long.SIZE;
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
    return LOW[tile] == HIGH[tile];
  }

  /** A number that sorts tiles as they print. */
  public static int order(int tile) {
    return LOW[tile] * (MAX_VALUE + 1) + HIGH[tile];
  }

  /** A tile's bit within its word. */
  public static long bit(int tile) {
    return 1L << tile;
  }

  /** Whether a mask holds a tile, which must be {@link #isPacked packed}. */
  public static boolean contains(long tiles, int tile) {
    return (tiles & bit(tile)) != 0;
  }

  /** The packed tiles with a half that shows the value. */
  public static long suit(int value) {
    return SUITS[value];
  }

  /** The bits that turn the {@link #suit} of either half of a packed tile into the other's. */
  public static long suitChange(int tile) {
    return SUIT_CHANGES[tile];
  }

  public static int totalPips(long tiles) {
    return Long.bitCount(tiles & PIPS_1)
        + 2 * Long.bitCount(tiles & PIPS_2)
        + 4 * Long.bitCount(tiles & PIPS_4)
        + 8 * Long.bitCount(tiles & PIPS_8)
        + 16 * Long.bitCount(tiles & PIPS_16);
  }

  public static int first(long tiles) {
    return Long.numberOfTrailingZeros(tiles);
  }

  /** The tile at place {@code n}, from 0, in a mask that holds more than {@code n}. */
  public static int nth(long tiles, long n) {
    if (n > 2) {
      // A loop here, though seldom entered, would slow the loops that call this.
      return nth(tiles & (tiles - 1), n - 1);
    }
    // Less 1 drops a tile and less 0 keeps it, with no branch to mispredict.
    long rest = tiles & (tiles - (n >> 1));
    return first(rest & (rest - ((n + 1) >> 1)));
  }

  private static long[] suitChanges() {
    long[] changes = new long[2 * Long.SIZE]; // Any move's tile is in bounds, with no check.
    for (int tile = 0; tile < PACKED_COUNT; tile++) {
      changes[tile] = suit(low(tile)) ^ suit(high(tile));
    }
    return changes;
  }

  private static long withPipBit(int pipBit) {
    return where(tile -> (pips(tile) & pipBit) != 0);
  }

  private static long where(IntPredicate test) {
    return IntStream.range(0, PACKED_COUNT).filter(test).mapToLong(Tiles::bit).sum();
  }
}
