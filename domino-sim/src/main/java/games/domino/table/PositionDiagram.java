package games.domino.table;

import com.google.common.base.Strings;
import games.domino.core.LayoutRule;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Tile;
import games.domino.core.player.MoveEstimate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** The table, the hands and the moves as labelled rows. */
final class PositionDiagram {
  private static final Tile DOUBLE_BLANK = Tile.of(0, 0);

  private PositionDiagram() {}

  /** All that the person needs to choose a move. */
  static List<String> position(PlayerView view) {
    List<String> rows = new ArrayList<>(BoardDiagram.brief(view));
    if (view.rules().layoutRule() == LayoutRule.LINE) {
      rows.addAll(TextRows.labelled("Ends", ends(view), "   "));
    }
    rows.addAll(TextRows.labelled("Hidden", hiddenCounts(view), "   "));
    rows.addAll(TextRows.labelled("Hand", hand(view.rules(), view.hand()), " "));
    List<Move> legal = view.legalMoves();
    List<String> numbered =
        IntStream.range(0, legal.size()).mapToObj(i -> (i + 1) + ") " + legal.get(i)).toList();
    rows.addAll(TextRows.labelled("Moves", numbered, "   "));
    return rows;
  }

  /** The table and every hand with its weight, once the round is over. */
  static List<String> showdown(PlayerView view) {
    List<String> rows = new ArrayList<>(BoardDiagram.brief(view));
    for (int seat = 0; seat < view.rules().players(); seat++) {
      List<Tile> tiles = view.revealedHands().get(seat);
      List<String> cells = hand(view.rules(), tiles);
      cells.add(
          cells.isEmpty() ? "no tiles" : "= " + Phrases.count(view.rules().weight(tiles), "pip"));
      rows.addAll(TextRows.labelled(Phrases.seat(view.rules(), seat), cells, " "));
    }
    return rows;
  }

  /** A match has both chances, and is ranked by the second until it is as good as decided. */
  static List<String> hint(Rules rules, List<MoveEstimate> estimates, List<Move> legal) {
    int width = legal.stream().mapToInt(move -> move.toString().length()).reduce(4, Math::max);
    boolean inMatch = !rules.isSingleRound();
    List<String> rows = new ArrayList<>();
    rows.add("Chance of winning this round, " + (inMatch ? "and the match, " : "") + "best first:");
    for (MoveEstimate estimate : estimates) {
      Move move = estimate.move();
      rows.add(
          Strings.padStart((legal.indexOf(move) + 1) + ") ", 6, ' ')
              + Strings.padEnd(move.toString(), width, ' ')
              + percent(estimate.winChance())
              + (inMatch ? percent(estimate.matchChance()) : ""));
    }
    return rows;
  }

  private static String percent(double chance) {
    return String.format(Locale.ROOT, "%5.0f%%", 100 * chance);
  }

  private static List<String> ends(PlayerView view) {
    List<String> ends = new ArrayList<>();
    view.line().ends().forEach((end, value) -> ends.add(end.letter() + " " + value));
    if ((view.rules().fives() || view.rules().threes()) && !ends.isEmpty()) {
      ends.add("(they count " + view.line().endTotal() + ")");
    }
    return ends;
  }

  private static List<String> hand(Rules rules, List<Tile> tiles) {
    List<String> cells = new ArrayList<>(BoardDiagram.faces(tiles));
    if (rules.blank() > 0 && tiles.contains(DOUBLE_BLANK)) {
      cells.add("(0-0 weighs " + rules.blank() + ")");
    }
    return cells;
  }

  private static List<String> hiddenCounts(PlayerView view) {
    List<String> counts = new ArrayList<>();
    for (int seat = 1; seat < view.rules().players(); seat++) {
      counts.add(Phrases.seat(view.rules(), seat) + " " + view.handSizes().get(seat));
    }
    counts.add("Boneyard " + view.boneyardSize());
    return counts;
  }
}
