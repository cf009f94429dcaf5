package games.domino.core.geometry;

import static games.domino.core.geometry.Direction.DOWN;
import static games.domino.core.geometry.Direction.LEFT;
import static games.domino.core.geometry.Direction.RIGHT;
import static games.domino.core.geometry.Direction.UP;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import games.domino.core.Arm;
import games.domino.core.Board;
import games.domino.core.PlacedTile;
import games.domino.core.Tile;
import games.domino.core.geometry.Walk.Lane;
import java.util.ArrayList;
import java.util.List;

/**
 * Shares the table out, so that each arm has a lane of its own to {@link Walk}. The lanes depend on
 * the scale and on where arms start, but never on how long they have grown.
 */
record Lanes(List<Arm> arms, Sketch sketch) {
  /** By the number of a line's arm. */
  private static final List<Direction> ENDS = List.of(LEFT, RIGHT, UP, DOWN);

  /** How near a spinner's arm may come to the axis of the next, whose doubles stick out. */
  private static final double CLEARANCE = 1.625;

  /** From one toe to the next: near enough for three to touch their double. */
  private static final double TOE_PITCH = 1.25;

  /** The height of a train's first row with a gap, and the most that another row adds. */
  private static final double FIRST_ROW = 2.125;

  private static final double NEXT_ROW = 3.5;
  private static final double LINK = 0.125;

  /** All sizes are in tile widths. With a smallest of 1, no arm leaves its lane however long. */
  static Sketch sketch(Board board, double width, double height, double smallest) {
    Sketch sketch = new Sketch(Box.around(0, 0, RIGHT, snap(width), snap(height)));
    Lanes lanes = new Lanes(board.arms(), sketch);
    if (board.center().isEmpty()) {
      sketch.spots.put(0, Box.around(0, 0, RIGHT, 2, 1));
      return sketch;
    }
    Tile center = board.center().get();
    switch (board.layout()) {
      case LINE -> lanes.line(center);
      case TRAINS -> lanes.trains(center, smallest);
      case FOOT -> lanes.feet(center);
    }
    return sketch;
  }

  /** Two arms get half of the table each, and a spinner's four a quarter, as in a pinwheel. */
  private void line(Tile opening) {
    List<PlacedTile> across = new ArrayList<>(reversed(arms.get(0).tiles()));
    across.add(new PlacedTile(opening, opening.low()));
    across.addAll(arms.get(1).tiles());
    boolean spinner = arms.size() > 2;
    Tile hub = spinner ? arms.get(2).root() : opening;
    int at = Iterables.indexOf(across, placed -> placed.tile().equals(hub));
    Box hubBox = layHub(hub, RIGHT);
    for (Arm arm : arms) {
      Direction out = ENDS.get(arm.number());
      List<PlacedTile> tiles =
          switch (out) {
            case LEFT -> reversed(across.subList(0, at));
            case RIGHT -> across.subList(at + 1, across.size());
            case UP, DOWN -> arm.tiles();
          };
      double far = sketch.table.reach(out);
      Lane lane = new Lane(out, spinner ? CLEARANCE : -far, far, Double.MAX_VALUE);
      new Walk(sketch, lane, hubBox.reach(out), 0).finish(tiles, arm.number());
    }
  }

  private static List<PlacedTile> reversed(List<PlacedTile> tiles) {
    return Lists.transform(Lists.reverse(tiles), at -> new PlacedTile(at.tile(), at.outer()));
  }

  /** The engine stands at the left, and each train gets a band of the table, behind its label. */
  private void trains(Tile engine, double smallest) {
    Box table = sketch.table;
    double band = Math.max(snap(table.height() / arms.size()), FIRST_ROW);
    double top = -band * arms.size() / 2;
    sketch.table = new Box(-0.5, Math.min(top, table.y()), table.width(), table.height());
    layHub(engine, RIGHT);
    // At the smallest scale a train runs straight on, since its band could not hold it.
    boolean winds = smallest < 1;
    double laterRows = winds ? Math.floor((band - FIRST_ROW) / NEXT_ROW) * NEXT_ROW : 0;
    double labelWidth = Math.max(-snap(-5 * smallest), 3);
    for (Arm arm : arms) {
      double y = top + (band - laterRows) / 2;
      top += band;
      Box label = new Box(0.75, y - 1, labelWidth, 2);
      double start = label.reach(RIGHT) + 0.25;
      Lane winding = new Lane(RIGHT, label.x() + 0.5, sketch.table.reach(RIGHT), top);
      sketch.labels.add(label);
      link(RIGHT, 0, 0, start, y);
      new Walk(sketch, laterRows > 0 ? winding : Lane.straight(RIGHT), start, y)
          .finish(arm.tiles(), arm.number());
    }
  }

  /** The tree grows both ways along the table's long side, with a row for each open end. */
  private void feet(Tile engine) {
    Box table = sketch.table;
    Direction forward = table.width() >= table.height() ? RIGHT : DOWN;
    Box doubles = layHub(engine, forward);
    List<Toe> trunks = toesOf(engine);
    int half = trunks.size() / 2;
    fork(trunks.subList(0, half), forward, 0.5, 0);
    fork(trunks.subList(half, trunks.size()), forward.opposite(), 0.5, 0);
    // Only a new double moves the rows, so only the doubles may decide what is in the middle.
    for (LaidTile laid : sketch.tiles) {
      doubles = laid.tile().isDouble() ? doubles.union(laid.box()) : doubles;
    }
    sketch.table =
        Box.around(doubles.centerX(), doubles.centerY(), RIGHT, table.width(), table.height());
  }

  /** Tiles up to an arm's open end, or up to a double and the toes that grow from it. */
  private record Toe(int arm, List<PlacedTile> tiles, List<Toe> toes) {
    int rows() {
      return Math.max(rowsOf(toes), 1);
    }

    /** How many of its rows come before its own. */
    double rowsBefore() {
      return toes.isEmpty() ? 0 : rowsBeforeMiddle(toes);
    }
  }

  private static int rowsOf(List<Toe> toes) {
    return toes.stream().mapToInt(Toe::rows).sum();
  }

  /** A double lies in line with its middle toe, or between the two of an engine's side. */
  private static double rowsBeforeMiddle(List<Toe> toes) {
    return toes.get(0).rows() + (toes.size() == 2 ? -0.5 : toes.get(1).rowsBefore());
  }

  private List<Toe> toesOf(Tile root) {
    List<Toe> toes = new ArrayList<>();
    for (Arm arm : arms) {
      if (arm.root().equals(root)) {
        toes.add(toe(arm.number(), arm.tiles()));
      }
    }
    return toes;
  }

  private Toe toe(int arm, List<PlacedTile> tiles) {
    int end = Iterables.indexOf(tiles, placed -> placed.tile().isDouble()) + 1;
    if (end == 0) {
      return new Toe(arm, tiles, List.of());
    }
    List<Toe> toes = toesOf(tiles.get(end - 1).tile());
    toes.add(1, toe(arm, tiles.subList(end, tiles.size())));
    return new Toe(arm, tiles.subList(0, end), toes);
  }

  /** Lays the toes of a double whose far edge has its middle at {@code along} and {@code aside}. */
  private void fork(List<Toe> toes, Direction out, double along, double aside) {
    double row = -rowsBeforeMiddle(toes);
    for (Toe toe : toes) {
      double offset = (row + toe.rowsBefore()) * TOE_PITCH;
      row += toe.rows();
      if (Math.abs(offset) > TOE_PITCH) {
        link(out, along - 0.5, aside, along, aside + offset);
      }
      Walk walk = new Walk(sketch, Lane.straight(out), along, aside + offset);
      if (toe.toes().isEmpty()) {
        walk.finish(toe.tiles(), toe.arm());
      } else {
        fork(toe.toes(), out, walk.lay(toe.tiles()), aside + offset);
      }
    }
  }

  private Box layHub(Tile hub, Direction out) {
    Direction direction = hub.isDouble() ? out.clockwise() : out;
    Box box = Box.around(0, 0, direction, 2, 1);
    sketch.tiles.add(new LaidTile(hub, box, direction));
    return box;
  }

  /** Joins two points, first to the side and then outward. */
  private void link(Direction out, double along, double aside, double toAlong, double toAside) {
    Box corner = dot(out, along, toAside);
    sketch.links.add(corner.union(dot(out, along, aside)));
    sketch.links.add(corner.union(dot(out, toAlong, toAside)));
  }

  private static Box dot(Direction out, double along, double aside) {
    return Box.around(
        along * out.dx - aside * out.dy, along * out.dy + aside * out.dx, out, LINK, LINK);
  }

  /** Rounds down to eighths, whose sums are exact. */
  private static double snap(double length) {
    return Math.floor(length * 8) / 8;
  }
}
