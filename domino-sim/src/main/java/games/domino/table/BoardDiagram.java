package games.domino.table;

import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import games.domino.core.Arm;
import games.domino.core.End;
import games.domino.core.LayoutRule;
import games.domino.core.Line;
import games.domino.core.PlacedTile;
import games.domino.core.Rules;
import games.domino.core.TableView;
import games.domino.core.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The tiles on the table, under any layout. An arm reads outward, so its open end is last. */
final class BoardDiagram {
  /** Four fit in a row, and each holds the longest: "@29 [12|12] bare". */
  private static final int TIP_WIDTH = 16;

  private BoardDiagram() {}

  /** As much as a move depends on: a line whole, and around an engine the tips. */
  static List<String> brief(TableView view) {
    List<Arm> arms = view.board().arms();
    return switch (view.rules().layoutRule()) {
      case LINE -> line(view.line());
      case TRAINS ->
          underEngine(view, "Trains", arms.stream().map(arm -> train(view.rules(), arm)).toList());
      case FOOT -> underEngine(view, "Tips", arms.stream().map(BoardDiagram::tip).toList());
    };
  }

  /** Every tile on the table. */
  static List<String> whole(TableView view) {
    if (view.rules().layoutRule() == LayoutRule.LINE) {
      return line(view.line());
    }
    List<String> rows = engine(view);
    for (Arm arm : view.board().arms()) {
      List<String> cells = new ArrayList<>(faces(arm));
      cells.add(marks(arm));
      rows.addAll(TextRows.fill(heading(view.rules(), arm), cells, ""));
    }
    return rows;
  }

  static List<String> faces(List<Tile> tiles) {
    return tiles.stream().map(tile -> face(tile.low(), tile.high())).toList();
  }

  private static List<String> faces(Arm arm) {
    return arm.tiles().isEmpty() ? List.of("empty") : outward(arm.tiles());
  }

  private static List<String> line(Line line) {
    List<String> across = new ArrayList<>();
    Lists.reverse(line.arm(End.LEFT)).forEach(tile -> across.add(face(tile.outer(), tile.inner())));
    across.addAll(faces(line.opening().stream().toList()));
    across.addAll(outward(line.arm(End.RIGHT)));
    List<String> rows = TextRows.labelled("Line", across.isEmpty() ? List.of("empty") : across, "");
    if (line.ends().containsKey(End.UP)) {
      rows.addAll(TextRows.labelled("Spinner", faces(line.spinner().stream().toList()), ""));
      rows.addAll(TextRows.labelled("Up", outward(line.arm(End.UP)), ""));
      rows.addAll(TextRows.labelled("Down", outward(line.arm(End.DOWN)), ""));
    }
    return rows;
  }

  private static List<String> engine(TableView view) {
    return TextRows.labelled("Engine", faces(view.board().center().stream().toList()), "");
  }

  private static List<String> underEngine(TableView view, String label, List<String> cells) {
    List<String> rows = engine(view);
    rows.addAll(TextRows.labelled(label, cells, " "));
    return rows;
  }

  /** A whole row, with as many of the train's last tiles as fit. */
  private static String train(Rules rules, Arm arm) {
    List<String> tiles = faces(arm);
    String row = heading(rules, arm) + String.join("", tiles) + marks(arm);
    for (int hidden = 1; row.length() > TextRows.ROOM; hidden++) {
      row =
          heading(rules, arm) + "..." + String.join("", Iterables.skip(tiles, hidden)) + marks(arm);
    }
    return Strings.padEnd(row, TextRows.ROOM, ' ');
  }

  private static String tip(Arm arm) {
    String tile = Iterables.getLast(outward(arm.tiles()), face(arm.value(), arm.value()));
    String tip = Strings.padEnd("@" + arm.number(), 4, ' ') + tile + (arm.isBare() ? " bare" : "");
    return Strings.padEnd(tip, TIP_WIDTH, ' ');
  }

  private static String heading(Rules rules, Arm arm) {
    String name;
    if (rules.layoutRule() == LayoutRule.FOOT) {
      name = "on " + arm.root();
    } else {
      name = arm.owner().isPresent() ? Phrases.seat(rules, arm.owner().getAsInt()) : "Mexican";
    }
    return String.format(Locale.ROOT, "@%-2d %-8s  needs %-2d  ", arm.number(), name, arm.value());
  }

  private static String marks(Arm arm) {
    return (arm.hasOpenDouble() ? " (open double)" : "")
        + (arm.hasMarker() ? " (marker)" : "")
        + (arm.isBare() ? " (bare)" : "");
  }

  private static List<String> outward(List<PlacedTile> arm) {
    return arm.stream().map(tile -> face(tile.inner(), tile.outer())).toList();
  }

  private static String face(int left, int right) {
    return "[" + left + "|" + right + "]";
  }
}
