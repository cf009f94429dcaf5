package games.domino.core.search;

import games.domino.core.internal.Position;
import games.domino.core.internal.Variant;
import games.domino.core.search.internal.Symmetry;

/**
 * Bounds on the values of positions in which the seat on turn has a choice. Whole keys are stored,
 * so a hit is never false. It starts small, since most rounds are, and grows to 40 MB; a new entry
 * replaces whichever is in its place.
 */
final class TranspositionTable {
  static final int ABSENT = -1;

  /** Beyond any value: the pips of double-nine, doubled by ten ties, are half of it. */
  static final int INFINITY = 1 << 20;

  // An entry is five longs: three masks that spell the hands, the rest of the key, and the data.
  private static final int HELD = 0;
  private static final int ODD_SEATS = 1;
  private static final int HIGH_SEATS = 2;
  private static final int REST = 3;
  private static final int DATA = 4;
  private static final int WIDTH = 5;

  private static final int BOUND_BITS = 24;
  private static final int FIRST_BITS = 10;
  private static final int MAX_BITS = 20;

  private final Variant variant;
  private int bits = FIRST_BITS;
  private long[] entries = new long[WIDTH << FIRST_BITS];
  private int used;

  /** The key of the position last asked about, laid out like an entry. */
  private final long[] key = new long[DATA];

  TranspositionTable(Variant variant) {
    this.variant = variant;
  }

  /** The position's entry, good until the next {@link #store}, or {@link #ABSENT}. */
  int find(Position position) {
    key[HELD] = position.held();
    key[ODD_SEATS] = position.hand(1) | position.hand(3);
    key[HIGH_SEATS] = position.hand(2) | position.hand(3);
    // Earlier passes and draws do not matter to a seat that is about to place a tile.
    key[REST] =
        ((long) Symmetry.key(variant, position.layout()) << 16)
            | ((long) position.drawn() << 8)
            | position.turn();
    int entry = placeOf(key, 0);
    long difference = 0;
    for (int i = 0; i < DATA; i++) {
      difference |= entries[entry + i] ^ key[i];
    }
    return difference == 0 ? entry : ABSENT;
  }

  int lower(int entry) {
    return field(entry, 0) - INFINITY;
  }

  int upper(int entry) {
    return field(entry, 1) - INFINITY;
  }

  int bestTile(int entry) {
    return field(entry, 2);
  }

  void store(Position position, int bound, boolean isLower, int bestTile) {
    if (bits < MAX_BITS && used > 1 << (bits - 1)) {
      grow();
    }
    int entry = find(position);
    if (entry == ABSENT) {
      entry = placeOf(key, 0);
      used += entries[entry + HELD] == 0 ? 1 : 0;
      System.arraycopy(key, 0, entries, entry, DATA);
      entries[entry + DATA] = pack(-INFINITY, INFINITY, bestTile);
    }
    entries[entry + DATA] =
        isLower ? pack(bound, upper(entry), bestTile) : pack(lower(entry), bound, bestTile);
  }

  private void grow() {
    long[] old = entries;
    bits += 2;
    entries = new long[WIDTH << bits];
    for (int entry = 0; entry < old.length; entry += WIDTH) {
      if (old[entry + HELD] != 0) {
        System.arraycopy(old, entry, entries, placeOf(old, entry), WIDTH);
      }
    }
  }

  private int placeOf(long[] keys, int start) {
    long hash = 0;
    for (int i = 0; i < DATA; i++) {
      hash = (Long.rotateLeft(hash, 29) ^ keys[start + i]) * 0x9E3779B97F4A7C15L;
    }
    return WIDTH * (int) (hash >>> (Long.SIZE - bits));
  }

  private int field(int entry, int n) {
    return (int) (entries[entry + DATA] >>> (n * BOUND_BITS)) & ((1 << BOUND_BITS) - 1);
  }

  private static long pack(int lower, int upper, int bestTile) {
    return ((long) bestTile << (2 * BOUND_BITS))
        | ((long) (upper + INFINITY) << BOUND_BITS)
        | (lower + INFINITY);
  }
}
