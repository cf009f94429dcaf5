package games.domino.core.geometry;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.Tile;
import java.util.Objects;

/**
 * A tile in its place. Either draw its two halves, or take a picture with the low half on the left
 * and turn it by the direction's {@linkplain Direction#degrees degrees} about the box's centre.
 *
 * @param tile the tile
 * @param box what it covers
 * @param direction from its low half to its high half
 * @since 0.3.0
 */
@Immutable
public record LaidTile(Tile tile, Box box, Direction direction) {
  /** {@return the square that shows the tile's low value} */
  public Box lowHalf() {
    return half(direction.opposite());
  }

  /** {@return the square that shows the tile's high value} */
  public Box highHalf() {
    return half(direction);
  }

  /** The same in every run, as that of an enum is not. */
  @Override
  public int hashCode() {
    return Objects.hash(tile, box);
  }

  private Box half(Direction end) {
    double side = Math.min(box.width(), box.height());
    return Box.around(
        box.centerX() + end.dx * side / 2, box.centerY() + end.dy * side / 2, end, side, side);
  }
}
