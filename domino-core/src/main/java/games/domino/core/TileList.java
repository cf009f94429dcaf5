package games.domino.core;

import games.domino.core.internal.Tiles;
import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A mask seen as a sorted list of tiles. */
final class TileList extends AbstractList<Tile> implements RandomAccess {
  private final long tiles;

  TileList(long tiles) {
    this.tiles = tiles;
  }

  @Override
  public int size() {
    return Long.bitCount(tiles);
  }

  @Override
  public Tile get(int index) {
    return Tile.at(Tiles.nth(tiles, Objects.checkIndex(index, size())));
  }

  @Override
  public boolean contains(@Nullable Object other) {
    return other instanceof Tile tile && Tiles.contains(tiles, tile.index);
  }
}
