package games.domino.core.player.internal;

import games.domino.core.internal.Tiles;

/** A table of the chance that a random hand misses some tiles. */
final class Odds {
  private static final int SIZE = Tiles.COUNT + 1;

  /** The chance that a hand misses, by its size, the size of its pool and the tiles to miss. */
  private static final float[] MISSING = new float[SIZE * SIZE * SIZE];

  static {
    for (int pool = 0; pool < SIZE; pool++) {
      for (int wanted = 0; wanted <= pool; wanted++) {
        double chance = 1;
        for (int hand = 0; hand < SIZE; hand++) {
          MISSING[index(hand, pool, wanted)] = (float) chance;
          chance *=
              wanted == 0
                  ? 1
                  : Math.max(pool - wanted - hand, 0) / (double) Math.max(pool - hand, 1);
        }
      }
    }
  }

  private Odds() {}

  /** The chance that a hand of this size, drawn from the pool, holds none of the tiles. */
  static double ofMissing(long tiles, long pool, int hand) {
    return MISSING[index(hand, Long.bitCount(pool), Long.bitCount(pool & tiles))];
  }

  private static int index(int hand, int pool, int wanted) {
    return (hand * SIZE + pool) * SIZE + wanted;
  }
}
