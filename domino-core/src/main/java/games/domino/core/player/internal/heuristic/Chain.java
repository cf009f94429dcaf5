package games.domino.core.player.internal.heuristic;

import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;

/**
 * Tiles of one hand that can be laid end to end.
 *
 * @param first the tile that starts it, or {@link Tiles#NONE} if it is empty
 */
record Chain(TileSet tiles, int first) {
  /** The chains of a large hand are past counting, so a search looks at no more than these. */
  private static final int MAX_STEPS = 600;

  /** More than the pips of any hand, so that pips only choose between chains of one length. */
  private static final int TILE_WORTH = 2048;

  /** The longest chain from a value that a bounded search finds; of those, the heaviest. */
  static Chain longest(TileSet hand, int value) {
    Search search = new Search();
    search.extend(value, hand.packed(), hand.wide(), 0, Tiles.NONE);
    return search.bestWorth == 0
        ? new Chain(TileSet.EMPTY, Tiles.NONE)
        : new Chain(hand.minus(new TileSet(search.packedLeft, search.wideLeft)), search.first);
  }

  /** Depth first, on the two words of a {@link TileSet} so that a step allocates nothing. */
  private static final class Search {
    int steps;
    int bestWorth;
    int first;
    long packedLeft;
    long wideLeft;

    void extend(int value, long packed, long wide, int worth, int firstTile) {
      if (worth > bestWorth) {
        bestWorth = worth;
        first = firstTile;
        packedLeft = packed;
        wideLeft = wide;
      }
      long nextPacked = packed & TileSet.suit(value).packed();
      long nextWide = wide & TileSet.suit(value).wide();
      if (((nextPacked & TileSet.DOUBLES.packed()) | (nextWide & TileSet.DOUBLES.wide())) != 0) {
        // A double changes nothing that can follow, so it is laid at the first chance.
        nextPacked &= TileSet.DOUBLES.packed();
        nextWide &= TileSet.DOUBLES.wide();
      }
      while ((nextPacked | nextWide) != 0 && steps++ < MAX_STEPS) {
        long wideBit = Long.lowestOneBit(nextWide);
        long packedBit = wideBit == 0 ? Long.lowestOneBit(nextPacked) : 0;
        int tile = wideBit == 0 ? Tiles.first(packedBit) : Long.SIZE + Tiles.first(wideBit);
        nextPacked ^= packedBit;
        nextWide ^= wideBit;
        extend(
            Tiles.pips(tile) - value,
            packed ^ packedBit,
            wide ^ wideBit,
            worth + TILE_WORTH + Tiles.pips(tile),
            worth == 0 ? tile : firstTile);
      }
    }
  }
}
