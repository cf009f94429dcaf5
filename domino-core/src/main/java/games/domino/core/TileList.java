package games.domino.core;

import games.domino.core.internal.bits.TileSet;
import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A set of tiles seen as a sorted list. */
final class TileList extends AbstractList<Tile> implements RandomAccess {
  private final TileSet tiles;

  /** Null unless there are wide tiles, whose indexes do not run in order. */
  private final int @Nullable [] sorted;

  TileList(TileSet tiles) {
    this.tiles = tiles;
    sorted = tiles.wide() == 0 ? null : tiles.toArray();
  }

  @Override
  public int size() {
    return tiles.size();
  }

  @Override
  public Tile get(int index) {
    Objects.checkIndex(index, size());
    return Tile.at(sorted == null ? tiles.nth(index) : sorted[index]);
  }

  @Override
  public boolean contains(@Nullable Object other) {
    return other instanceof Tile tile && tiles.contains(tile.index);
  }
}
