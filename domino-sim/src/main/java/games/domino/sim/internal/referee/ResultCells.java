package games.domino.sim.internal.referee;

import games.domino.sim.internal.game.GameEnding;
import games.domino.sim.internal.game.Scorecard;
import games.domino.sim.internal.resultfile.Columns;
import games.domino.sim.internal.text.CsvRow;
import games.domino.sim.internal.text.Names;
import games.domino.sim.internal.text.WholeNumbers;
import java.util.ArrayList;
import java.util.List;

/** Compares whichever result columns a row has with a replayed game. */
final class ResultCells {
  private final CsvRow row;
  private final List<Mismatch> mismatches = new ArrayList<>();

  private ResultCells(CsvRow row) {
    this.row = row;
  }

  static List<Mismatch> compare(CsvRow row, Scorecard card) {
    ResultCells cells = new ResultCells(row);
    cells.number("leader", card.leader());
    if (row.has("ending") && row.parse("ending", GameEnding::parse) != card.ending()) {
      cells.mismatches.add(Mismatch.of(row, "ending", card.ending().toString()));
    }
    cells.number("winner_side", card.winnerSide());
    cells.winner(card.winnerSide());
    for (int side = 0; side < Columns.POINTS.size(); side++) {
      boolean plays = side < card.points().length;
      cells.number(Columns.POINTS.get(side), plays ? card.points()[side] : Scorecard.NOBODY);
      cells.number(Columns.PIPS.get(side), plays ? card.pips()[side] : Scorecard.NOBODY);
    }
    cells.number("rounds", card.rounds());
    cells.number("plays", card.plays());
    cells.number("draws", card.draws());
    return cells.mismatches;
  }

  /** An actual value of {@link Scorecard#NOBODY} calls for an empty cell. */
  private void number(String column, int actual) {
    if (!row.has(column)) {
      return;
    }
    boolean blank = actual == Scorecard.NOBODY;
    boolean agrees =
        row.lacks(column) ? blank : row.parse(column, WholeNumbers::parse) == actual && !blank;
    if (!agrees) {
      mismatches.add(Mismatch.of(row, column, blank ? "" : Integer.toString(actual)));
    }
  }

  private void winner(int side) {
    if (row.has("winner") && row.has(Columns.PLAYER.get(Math.max(side, 0)))) {
      String name = side == Scorecard.NOBODY ? "" : row.text(Columns.PLAYER.get(side));
      boolean agrees =
          Names.areSame(row.text("winner"), name)
              || (side == Scorecard.NOBODY && row.lacks("winner"));
      if (!agrees) {
        mismatches.add(Mismatch.of(row, "winner", name));
      }
    }
  }
}
