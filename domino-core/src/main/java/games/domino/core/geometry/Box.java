package games.domino.core.geometry;

import com.google.errorprone.annotations.Immutable;

/**
 * An upright rectangle. As on a screen, y grows downward.
 *
 * @param x its left edge
 * @param y its top edge
 * @param width its width
 * @param height its height
 * @since 0.3.0
 */
@Immutable
public record Box(double x, double y, double width, double height) {
  /** {@return the x of its centre} */
  public double centerX() {
    return x + width / 2;
  }

  /** {@return the y of its centre} */
  public double centerY() {
    return y + height / 2;
  }

  /** A box around a point, with its length in a direction and its breadth across it. */
  static Box around(double x, double y, Direction direction, double length, double breadth) {
    double width = direction.dx == 0 ? breadth : length;
    double height = direction.dx == 0 ? length : breadth;
    return new Box(x - width / 2, y - height / 2, width, height);
  }

  /** How far from the origin it reaches in a direction. */
  double reach(Direction direction) {
    return Math.max(
        x * direction.dx + y * direction.dy,
        (x + width) * direction.dx + (y + height) * direction.dy);
  }

  Box union(Box other) {
    double left = Math.min(x, other.x);
    double top = Math.min(y, other.y);
    double right = Math.max(x + width, other.x + other.width);
    double bottom = Math.max(y + height, other.y + other.height);
    return new Box(left, top, right - left, bottom - top);
  }
}
