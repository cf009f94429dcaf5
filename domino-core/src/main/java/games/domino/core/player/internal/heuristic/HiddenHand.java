package games.domino.core.player.internal.heuristic;

import static java.lang.Long.bitCount;

import games.domino.core.internal.bits.Tiles;

/**
 * Another seat's hand as {@link LineClues} see it: some old tiles picked at random from one pool,
 * and some newly drawn ones from a wider pool.
 *
 * @param possible the wider pool, which holds every tile that the seat may have
 * @param shown the suits that the seat has chosen to leave open
 */
public record HiddenHand(int size, int newTiles, long possible, long oldPool, long shown) {
  private static final int ROW = Tiles.PACKED_COUNT + 1;

  /** The chance that a hand misses some tiles, by its size, its pool's size and their number. */
  private static final float[] MISSING = new float[ROW * ROW * ROW];

  static {
    for (int pool = 0; pool < ROW; pool++) {
      for (int wanted = 0; wanted <= pool; wanted++) {
        double chance = 1;
        for (int hand = 0; hand <= pool; hand++) {
          MISSING[index(hand, pool, wanted)] = (float) chance;
          chance *= Math.max(pool - wanted - hand, 0) / Math.max(pool - hand, 1.0);
        }
      }
    }
  }

  /** The chance that the hand holds none of some tiles, taking no account of the other seats. */
  public double chanceOfNone(long tiles) {
    return MISSING[index(size - newTiles, bitCount(oldPool), bitCount(oldPool & tiles))]
        * MISSING[index(newTiles, bitCount(possible), bitCount(possible & tiles))];
  }

  /** How many of two suits the seat has chosen to leave open. */
  int endsShown(long left, long right) {
    return LineScorer.none(left & ~shown) + LineScorer.none(right & ~shown);
  }

  private static int index(int hand, int pool, int wanted) {
    return (hand * ROW + pool) * ROW + wanted;
  }
}
