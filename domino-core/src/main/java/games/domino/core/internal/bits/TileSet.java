package games.domino.core.internal.bits;

import com.google.common.primitives.Bytes;
import com.google.common.primitives.Ints;
import com.google.errorprone.annotations.Immutable;
import java.util.Arrays;

/**
 * A set of tiles of any size of set.
 *
 * @param packed those of double-nine, as a mask of {@link Tiles}
 * @param wide those with a half above nine
 */
@Immutable
public record TileSet(long packed, long wide) {
  public static final TileSet EMPTY = new TileSet(0, 0);
  public static final TileSet DOUBLES;

  /** Sixteen long, so that a closed end finds an empty suit. */
  private static final TileSet[] SUITS = new TileSet[16];

  private static final TileSet[] SETS = new TileSet[Tiles.MAX_VALUE + 1];

  static {
    Arrays.fill(SUITS, EMPTY);
    TileSet doubles = EMPTY;
    TileSet set = EMPTY;
    for (int high = 0; high <= Tiles.MAX_VALUE; high++) {
      for (int low = 0; low <= high; low++) {
        int tile = Tiles.index(low, high);
        SUITS[low] = SUITS[low].with(tile);
        SUITS[high] = SUITS[high].with(tile);
        set = set.with(tile);
      }
      doubles = doubles.with(Tiles.index(high, high));
      SETS[high] = set;
    }
    DOUBLES = doubles;
  }

  public static TileSet of(int tile) {
    long bit = Tiles.bit(tile);
    long ifWide = -(long) (tile / Long.SIZE);
    return new TileSet(bit & ~ifWide, bit & ifWide);
  }

  /** The tiles with a half that shows the value. */
  public static TileSet suit(int value) {
    return SUITS[value];
  }

  /** The whole set whose highest value is given. */
  public static TileSet upTo(int highest) {
    return SETS[highest];
  }

  public TileSet and(TileSet other) {
    return new TileSet(packed & other.packed, wide & other.wide);
  }

  public TileSet or(TileSet other) {
    return new TileSet(packed | other.packed, wide | other.wide);
  }

  public TileSet minus(TileSet other) {
    return new TileSet(packed & ~other.packed, wide & ~other.wide);
  }

  public TileSet with(int tile) {
    return or(of(tile));
  }

  public TileSet without(int tile) {
    return minus(of(tile));
  }

  public boolean contains(int tile) {
    return Tiles.contains(Tiles.isPacked(tile) ? packed : wide, tile);
  }

  public boolean isEmpty() {
    return (packed | wide) == 0;
  }

  public int size() {
    return Long.bitCount(packed) + Long.bitCount(wide);
  }

  public int pips() {
    int pips = Tiles.totalPips(packed);
    for (long rest = wide; rest != 0; rest &= rest - 1) {
      pips += Tiles.pips(Long.SIZE + Tiles.first(rest));
    }
    return pips;
  }

  /** The tile at place {@code n}, from 0, by index. Within one suit that is print order. */
  public int nth(int n) {
    int inPacked = Long.bitCount(packed);
    return n < inPacked ? Tiles.nth(packed, n) : Long.SIZE + Tiles.nth(wide, n - inPacked);
  }

  /** The tiles in print order, as a row to shuffle. */
  public byte[] toBytes() {
    return Bytes.toArray(Ints.asList(toArray()));
  }

  /** The tiles in print order. */
  public int[] toArray() {
    int[] tiles = new int[size()];
    long restPacked = packed;
    long restWide = wide;
    for (int n = 0; n < tiles.length; n++) {
      int nextPacked = Tiles.first(restPacked);
      int nextWide = Long.SIZE + Tiles.first(restWide);
      if (restWide == 0 || (restPacked != 0 && Tiles.order(nextPacked) < Tiles.order(nextWide))) {
        tiles[n] = nextPacked;
        restPacked &= restPacked - 1;
      } else {
        tiles[n] = nextWide;
        restWide &= restWide - 1;
      }
    }
    return tiles;
  }
}
