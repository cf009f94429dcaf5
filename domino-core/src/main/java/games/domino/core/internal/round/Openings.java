package games.domino.core.internal.round;

import games.domino.core.OpeningRule;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;

/** Which tile must open a round, under the rules that leave no choice. */
public final class Openings {
  /** More than the weight of any tile. */
  private static final int DOUBLES_FIRST = 1000;

  private Openings() {}

  /** The one of some tiles, at least one, with the first right to open. */
  public static int first(OpeningRule rule, TileSet tiles) {
    long doubles = tiles.packed() & Tiles.DOUBLES;
    return rule == OpeningRule.HIGHEST && doubles != 0 && tiles.wide() == 0
        ? Tiles.first(Long.highestOneBit(doubles))
        : firstByRank(rule, tiles.packed(), tiles.wide());
  }

  /** Takes the words apart, so that the usual case above needs no set on the heap. */
  private static int firstByRank(OpeningRule rule, long packed, long wide) {
    int[] tiles = new TileSet(packed, wide).toArray();
    int best = tiles[0];
    for (int tile : tiles) {
      best = rank(rule, tile) > rank(rule, best) ? tile : best;
    }
    return best;
  }

  /** Those of some tiles that would have opened in place of this one, had they been dealt. */
  public static TileSet before(OpeningRule rule, int tile, TileSet tiles) {
    TileSet before = TileSet.EMPTY;
    for (int other : tiles.toArray()) {
      before = rank(rule, other) > rank(rule, tile) ? before.with(other) : before;
    }
    return before;
  }

  private static int rank(OpeningRule rule, int tile) {
    int weight = Tiles.pips(tile) * (Tiles.MAX_VALUE + 1) + Tiles.high(tile);
    int priority = Tiles.isDouble(tile) ? DOUBLES_FIRST : 0;
    if (rule == OpeningRule.HIGHEST) {
      return priority + weight;
    }
    // Last of the doubles, and so just above every other tile.
    return tile == Tiles.DOUBLE_BLANK ? 0 : priority - weight;
  }
}
