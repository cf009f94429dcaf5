package games.domino.sim.table.terminal;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import games.domino.core.End;
import games.domino.core.Line;
import games.domino.core.Move;
import games.domino.core.PlacedTile;
import games.domino.core.PlayerView;
import games.domino.core.Tile;
import games.domino.core.player.MoveEstimate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** The table, the hand and the moves as labelled rows that fit 80 columns. */
final class Diagram {
  private static final int LABEL_WIDTH = 10;
  private static final int WIDTH = 79;

  private Diagram() {}

  /** All that the person needs to choose a move. */
  static List<String> position(PlayerView view) {
    List<String> rows = new ArrayList<>(line(view.line()));
    List<String> ends = new ArrayList<>();
    view.line().ends().forEach((end, value) -> ends.add(end.letter() + " " + value));
    if (view.rules().fives() && !ends.isEmpty()) {
      ends.add("(they count " + view.line().endTotal() + ")");
    }
    rows.addAll(row("Ends", ends, "   "));
    rows.addAll(row("Hidden", hiddenCounts(view), "   "));
    rows.addAll(row("Hand", tiles(view.hand()), " "));
    List<Move> legal = view.legalMoves();
    List<String> numbered =
        IntStream.range(0, legal.size()).mapToObj(i -> (i + 1) + ") " + legal.get(i)).toList();
    rows.addAll(row("Moves", numbered, "   "));
    return rows;
  }

  /** The line and every hand, once the round is over. */
  static List<String> showdown(PlayerView view) {
    List<String> rows = new ArrayList<>(line(view.line()));
    for (int seat = 0; seat < view.rules().players(); seat++) {
      List<Tile> hand = view.revealedHands().get(seat);
      List<String> cells = new ArrayList<>(tiles(hand));
      int pips = hand.stream().mapToInt(Tile::pips).sum();
      cells.add(hand.isEmpty() ? "no tiles" : "= " + Narration.count(pips, "pip"));
      rows.addAll(row(Narration.seat(view.rules(), seat), cells, " "));
    }
    return rows;
  }

  static List<String> hint(List<MoveEstimate> estimates, List<Move> legal) {
    List<String> rows = new ArrayList<>(List.of("Chance of winning this round, best first:"));
    for (MoveEstimate estimate : estimates) {
      Move move = estimate.move();
      rows.add(
          String.format(
              Locale.ROOT,
              "%4d) %-4s %4.0f%%",
              legal.indexOf(move) + 1,
              move,
              100 * estimate.winChance()));
    }
    return rows;
  }

  private static List<String> line(Line line) {
    List<String> across = new ArrayList<>();
    Lists.reverse(line.arm(End.LEFT)).forEach(tile -> across.add(face(tile.outer(), tile.inner())));
    across.addAll(tiles(line.opening().stream().toList()));
    across.addAll(outward(line.arm(End.RIGHT)));
    List<String> rows = row("Line", across.isEmpty() ? List.of("empty") : across, "");
    if (line.ends().containsKey(End.UP)) {
      rows.addAll(row("Spinner", tiles(line.spinner().stream().toList()), ""));
      rows.addAll(row("Up", outward(line.arm(End.UP)), ""));
      rows.addAll(row("Down", outward(line.arm(End.DOWN)), ""));
    }
    return rows;
  }

  private static List<String> hiddenCounts(PlayerView view) {
    List<String> counts = new ArrayList<>();
    for (int seat = 1; seat < view.rules().players(); seat++) {
      counts.add(Narration.seat(view.rules(), seat) + " " + view.handSizes().get(seat));
    }
    counts.add("Boneyard " + view.boneyardSize());
    return counts;
  }

  private static List<String> outward(List<PlacedTile> arm) {
    return arm.stream().map(tile -> face(tile.inner(), tile.outer())).toList();
  }

  private static List<String> tiles(List<Tile> tiles) {
    return tiles.stream().map(tile -> face(tile.low(), tile.high())).toList();
  }

  private static String face(int left, int right) {
    return "[" + left + "|" + right + "]";
  }

  /** Wraps between cells. With no cells there is no row. */
  private static List<String> row(String label, List<String> cells, String gap) {
    List<String> rows = new ArrayList<>();
    for (String cell : cells) {
      int last = rows.size() - 1;
      if (last >= 0 && rows.get(last).length() + gap.length() + cell.length() <= WIDTH) {
        rows.set(last, rows.get(last) + gap + cell);
      } else {
        rows.add(Strings.padEnd(last < 0 ? label : "", LABEL_WIDTH, ' ') + cell);
      }
    }
    return rows;
  }
}
