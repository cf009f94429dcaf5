package games.domino.core.geometry;

import games.domino.core.PlacedTile;
import games.domino.core.Tile;
import java.util.List;

/**
 * Lays one arm's tiles in its lane: along a row, round two corners at its end, and back along the
 * next. A tile's place depends only on the lane and the tiles before it, so it stays put.
 */
final class Walk {
  /** A plain tile, and a double after it, which cannot turn a corner. */
  private static final double ROOM_AHEAD = 3;

  /**
   * The room of one arm, as distances from the hub.
   *
   * @param out the direction of the first row; later rows lie on its clockwise side
   * @param near how far back the rows may come
   * @param far how far out they may go
   * @param side how far they may spread to the side
   */
  record Lane(Direction out, double near, double far, double side) {
    static Lane straight(Direction out) {
      return new Lane(out, 0, Double.MAX_VALUE, Double.MAX_VALUE);
    }
  }

  private final Sketch sketch;
  private final Lane lane;
  private final Direction sideways;
  private Direction row;
  private Direction heading;

  // The middle of the edge that the next tile touches.
  private double x;
  private double y;

  /** The length of the last tile along the arm: 1 for a double, and 0 before the first. */
  private int lastLength;

  Walk(Sketch sketch, Lane lane, double along, double aside) {
    this.sketch = sketch;
    this.lane = lane;
    sideways = lane.out().clockwise();
    row = lane.out();
    heading = row;
    move(row, along);
    move(sideways, aside);
  }

  /** Lays tiles, and returns how far out the last one ends. */
  double lay(List<PlacedTile> tiles) {
    for (PlacedTile placed : tiles) {
      Tile tile = placed.tile();
      if (tile.isDouble()) {
        sketch.tiles.add(new LaidTile(tile, take(1, 2), heading.clockwise()));
      } else {
        steer();
        Direction toHigh = placed.inner() == tile.low() ? heading : heading.opposite();
        sketch.tiles.add(new LaidTile(tile, take(2, 1), toHigh));
      }
    }
    return along();
  }

  /** Lays an arm's last tiles, and its spot where the inner half of a plain tile would follow. */
  void finish(List<PlacedTile> tiles, int arm) {
    lay(tiles);
    steer();
    sketch.spots.put(arm, take(1, 1));
  }

  private Box take(int length, int breadth) {
    move(heading, length / 2.0);
    Box box = Box.around(x, y, heading, length, breadth);
    move(heading, length / 2.0);
    lastLength = length;
    sketch.crowded |= box.reach(sideways) > lane.side();
    return box;
  }

  private void steer() {
    boolean afterDouble = lastLength == 1;
    if (heading == row && lastLength > 0 && !hasRoom(0)) {
      move(row, -0.5);
      move(sideways, afterDouble ? 1 : 0.5);
      heading = sideways;
      row = row.opposite();
    } else if (heading == sideways && hasRoom(afterDouble ? 3 : 1.5)) {
      // A row needs room for two tiles, or the arm would zigzag. It starts past the corner tile,
      // which keeps its doubles clear of those in the last row.
      move(sideways, afterDouble ? -0.5 : 0.5);
      move(row, afterDouble ? 1 : -0.5);
      heading = row;
    }
  }

  private boolean hasRoom(double offset) {
    double left = row == lane.out() ? lane.far() - along() : along() - lane.near();
    return left >= offset + ROOM_AHEAD;
  }

  private double along() {
    return x * lane.out().dx + y * lane.out().dy;
  }

  private void move(Direction direction, double distance) {
    x += direction.dx * distance;
    y += direction.dy * distance;
  }
}
