package games.domino.core.geometry;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A board laid out at one scale. Lengths are in tile widths, from the tile at the hub. */
final class Sketch {
  final List<LaidTile> tiles = new ArrayList<>();
  final Map<Integer, Box> spots = new TreeMap<>();
  final List<Box> labels = new ArrayList<>();
  final List<Box> links = new ArrayList<>();

  /** The client's rectangle. */
  Box table;

  /** Whether an arm has left its lane, where it may run into another. */
  boolean crowded;

  Sketch(Box table) {
    this.table = table;
  }

  boolean fits() {
    return !crowded && extent().equals(table);
  }

  private Box extent() {
    Box extent = table;
    for (Box box :
        Iterables.concat(Lists.transform(tiles, LaidTile::box), spots.values(), labels)) {
      extent = extent.union(box);
    }
    return extent;
  }

  Geometry scaled(double size, double width, double height) {
    Box rectangle = new Box(0, 0, width, height);
    return new Geometry(
        size,
        fits() ? rectangle : rectangle.union(scaled(extent(), size)),
        Lists.transform(
            tiles, at -> new LaidTile(at.tile(), scaled(at.box(), size), at.direction())),
        Lists.transform(new ArrayList<>(spots.values()), box -> scaled(box, size)),
        Lists.transform(labels, box -> scaled(box, size)),
        Lists.transform(links, box -> scaled(box, size)));
  }

  private Box scaled(Box box, double size) {
    return new Box(
        (box.x() - table.x()) * size,
        (box.y() - table.y()) * size,
        box.width() * size,
        box.height() * size);
  }
}
