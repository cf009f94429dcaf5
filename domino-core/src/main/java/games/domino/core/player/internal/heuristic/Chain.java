package games.domino.core.player.internal.heuristic;

import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;

/**
 * The longest run of a hand's tiles, end to end, that a bounded search finds; of those, the
 * heaviest.
 */
final class Chain {
  /** The chains of a large hand are past counting, so a search looks at no more than these. */
  private static final int MAX_STEPS = 600;

  /** More than the pips of any hand, so that pips only choose between chains of one length. */
  private static final int TILE_WORTH = 2048;

  final TileSet tiles;

  /** The tile that starts it, or {@link Tiles#NONE} if it is empty. */
  int first = Tiles.NONE;

  private int steps;
  private int bestWorth;
  private long packedLeft = -1;
  private long wideLeft = -1;

  /** Takes the value that the first tile must fit. */
  Chain(TileSet hand, int value) {
    extend(value, hand.packed(), hand.wide(), 0, Tiles.NONE);
    tiles = hand.minus(new TileSet(packedLeft, wideLeft));
  }

  /** Depth first, on the two words of a {@link TileSet} so that a step allocates nothing. */
  private void extend(int value, long packed, long wide, int worth, int firstTile) {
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
