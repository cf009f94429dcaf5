package games.domino.core;

import com.google.errorprone.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** A tile in an arm of the {@link Line} or the {@link Board}, with the way that it faces. */
@Immutable
public final class PlacedTile {
  private final Tile tile;
  private final int inner;

  PlacedTile(Tile tile, int inner) {
    this.tile = tile;
    this.inner = inner;
  }

  /** {@return the tile} */
  public Tile tile() {
    return tile;
  }

  /** {@return the half that touches the tile before it in the arm} */
  public int inner() {
    return inner;
  }

  /** {@return the half that points toward the open end} */
  public int outer() {
    return tile.otherHalf(inner);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PlacedTile that && tile.equals(that.tile) && inner == that.inner;
  }

  @Override
  public int hashCode() {
    return 31 * tile.hashCode() + inner;
  }

  /** {@return the inner half, a hyphen and the outer half} */
  @Override
  public String toString() {
    return tile.startingWith(inner);
  }
}
