package games.domino.core.search;

import games.domino.core.internal.Position;

/**
 * Bounds on the values of positions in which the seat on turn has a choice. Whole keys are stored,
 * so a hit is never false. It starts small, since most rounds are, and grows to 40 MB; a new entry
 * replaces whichever is in its place.
 */
final class TranspositionTable {
  static final int ABSENT = -1;

  /** Beyond any value: every pip and bonus, doubled by ten ties, is under half of it. */
  static final int INFINITY = 1 << 23;

  private static final int BOUND_BITS = 25;
  private static final int FIRST_BITS = 10;
  private static final int MAX_WORDS = 5 << 20;

  private final Shortcuts shortcuts;

  /** The key of the position last asked about. An entry is a key, and then a word of data. */
  private final long[] key;

  private final int width;
  private int bits = FIRST_BITS;
  private long[] entries;
  private int used;

  TranspositionTable(Shortcuts shortcuts) {
    this.shortcuts = shortcuts;
    key = new long[shortcuts.keyLength()];
    width = key.length + 1;
    entries = new long[width << FIRST_BITS];
  }

  /** The position's entry, good until the next {@link #store}, or {@link #ABSENT}. */
  int find(Position position) {
    shortcuts.writeKey(position, key);
    int entry = placeOf(key, 0);
    long difference = 0;
    for (int i = 0; i < key.length; i++) {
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
    if (used > 1 << (bits - 1) && 4 * entries.length <= MAX_WORDS) {
      grow();
    }
    int entry = find(position);
    if (entry == ABSENT) {
      entry = placeOf(key, 0);
      used += entries[entry] == 0 ? 1 : 0;
      System.arraycopy(key, 0, entries, entry, key.length);
      entries[entry + key.length] = pack(-INFINITY, INFINITY, bestTile);
    }
    entries[entry + key.length] =
        isLower ? pack(bound, upper(entry), bestTile) : pack(lower(entry), bound, bestTile);
  }

  private void grow() {
    long[] old = entries;
    bits += 2;
    entries = new long[width << bits];
    for (int entry = 0; entry < old.length; entry += width) {
      if (old[entry] != 0) {
        System.arraycopy(old, entry, entries, placeOf(old, entry), width);
      }
    }
  }

  private int placeOf(long[] keys, int start) {
    long hash = 0;
    for (int i = 0; i < key.length; i++) {
      hash = (Long.rotateLeft(hash, 29) ^ keys[start + i]) * 0x9E3779B97F4A7C15L;
    }
    return width * (int) (hash >>> (Long.SIZE - bits));
  }

  private int field(int entry, int n) {
    return (int) (entries[entry + key.length] >>> (n * BOUND_BITS)) & ((1 << BOUND_BITS) - 1);
  }

  private static long pack(int lower, int upper, int bestTile) {
    return ((long) bestTile << (2 * BOUND_BITS))
        | ((long) (upper + INFINITY) << BOUND_BITS)
        | (lower + INFINITY);
  }
}
