package games.domino.core;

import com.google.errorprone.annotations.Immutable;

/**
 * A tile in an arm of the {@link Line} or the {@link Board}, with the way that it faces.
 *
 * @param tile the tile
 * @param inner the half that touches the tile before it in the arm
 */
@Immutable
public record PlacedTile(Tile tile, int inner) {
  /** {@return the half that points toward the open end} */
  public int outer() {
    return tile.otherHalf(inner);
  }

  /** {@return the inner half, a hyphen and the outer half} */
  @Override
  public String toString() {
    return tile.startingWith(inner);
  }
}
