package games.domino.core.search;

import games.domino.core.internal.round.Position;

/**
 * Bounds on the values of positions in which the seat on turn has a choice. Whole keys are stored,
 * so a hit is never false. It starts small, since most rounds are, and grows to 40 MB; a new entry
 * replaces whichever is in its place.
 */
final class TranspositionTable {
  static final int ABSENT = -1;

  /** Beyond any value: every pip and bonus, doubled by ten ties, is under half of it. */
  private static final int INFINITY = 1 << 23;

  private static final int BOUND_BITS = 25;
  private static final int FIRST_BITS = 12;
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
    return holdsKey(entry) ? entry : ABSENT;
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
    shortcuts.writeKey(position, key);
    int entry = placeOf(key, 0);
    boolean known = holdsKey(entry);
    used += entries[entry] == 0 ? 1 : 0;
    int lower = isLower ? bound : known ? lower(entry) : -INFINITY;
    int upper = !isLower ? bound : known ? upper(entry) : INFINITY;
    copyKey(key, 0, entry);
    entries[entry + key.length] = pack(lower, upper, bestTile);
  }

  private void grow() {
    long[] old = entries;
    bits += 2;
    entries = new long[width << bits];
    // Empty entries are copied too, all to one place: a test for them could not be predicted.
    for (int from = 0; from < old.length; from += width) {
      int to = placeOf(old, from);
      copyKey(old, from, to);
      entries[to + key.length] = old[from + key.length];
    }
  }

  // These three take a key's first two words apart: most have no more, and a loop is slow to start.

  private boolean holdsKey(int entry) {
    long difference = (entries[entry] ^ key[0]) | (entries[entry + 1] ^ key[1]);
    for (int i = 2; i < key.length; i++) {
      difference |= entries[entry + i] ^ key[i];
    }
    return difference == 0;
  }

  private void copyKey(long[] keys, int start, int entry) {
    entries[entry] = keys[start];
    entries[entry + 1] = keys[start + 1];
    for (int i = 2; i < key.length; i++) {
      entries[entry + i] = keys[start + i];
    }
  }

  private int placeOf(long[] keys, int start) {
    long hash = mix(mix(0, keys[start]), keys[start + 1]);
    for (int i = 2; i < key.length; i++) {
      hash = mix(hash, keys[start + i]);
    }
    return width * (int) (hash >>> (Long.SIZE - bits));
  }

  private static long mix(long hash, long word) {
    return (Long.rotateLeft(hash, 29) ^ word) * 0x9E3779B97F4A7C15L;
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
