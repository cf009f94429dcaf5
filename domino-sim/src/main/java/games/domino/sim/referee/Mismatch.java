package games.domino.sim.referee;

import games.domino.sim.csv.CsvRow;
import games.domino.sim.csv.Text;

/** A cell that the rules disagree with. The message names its place and both values. */
public final class Mismatch extends Exception {
  private static final long serialVersionUID = 1;

  Mismatch(CsvRow row, String column, String problem) {
    super(row.place(column) + ": " + problem, null, false, false);
  }

  static Mismatch of(CsvRow row, String column, String actual) {
    return new Mismatch(
        row,
        column,
        "the file says " + show(row.text(column)) + ", but the replay gives " + show(actual));
  }

  private static String show(String value) {
    return value.isEmpty() ? "nothing" : Text.oneLine(value);
  }
}
