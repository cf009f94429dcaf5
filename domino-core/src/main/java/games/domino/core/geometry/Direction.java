package games.domino.core.geometry;

/**
 * A direction on the screen. Each is a quarter turn clockwise from the one before it.
 *
 * @since 0.3.0
 */
public enum Direction {
  /** Toward greater x. */
  RIGHT(1, 0),
  /** Toward greater y. */
  DOWN(0, 1),
  /** Toward smaller x. */
  LEFT(-1, 0),
  /** Toward smaller y. */
  UP(0, -1);

  final int dx;
  final int dy;

  Direction(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }

  /** {@return the angle clockwise from {@link #RIGHT}: 0, 90, 180 or 270} */
  public int degrees() {
    return 90 * (dx == 0 ? 2 - dy : 1 - dx);
  }

  Direction clockwise() {
    return values()[(degrees() / 90 + 1) % 4];
  }

  Direction opposite() {
    return clockwise().clockwise();
  }
}
