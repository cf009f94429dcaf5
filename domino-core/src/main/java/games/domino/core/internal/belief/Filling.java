package games.domino.core.internal.belief;

import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;

/** The tiles that have been put in each bin of some {@link Constraints}. */
final class Filling {
  /** A bin's packed tiles, then its wide ones. */
  private final long[] words;

  Filling(int bins) {
    this(new long[2 * bins]);
  }

  private Filling(long[] words) {
    this.words = words;
  }

  Filling copy() {
    return new Filling(words.clone());
  }

  TileSet get(int bin) {
    return new TileSet(words[2 * bin], words[2 * bin + 1]);
  }

  void put(int bin, int tile) {
    words[2 * bin + tile / Long.SIZE] |= Tiles.bit(tile);
  }

  void putAll(int bin, TileSet tiles) {
    words[2 * bin] |= tiles.packed();
    words[2 * bin + 1] |= tiles.wide();
  }
}
