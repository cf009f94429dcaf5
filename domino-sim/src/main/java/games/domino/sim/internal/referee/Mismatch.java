package games.domino.sim.internal.referee;

import games.domino.sim.internal.text.CsvRow;
import games.domino.sim.internal.text.Text;

/** A cell that the rules disagree with. The message names its place and both values. */
public final class Mismatch extends Exception {
  private static final long serialVersionUID = 1;

  Mismatch(CsvRow row, String column, String problem) {
    this(row.place(column) + ": " + problem);
  }

  private Mismatch(String message) {
    super(message, null, false, false);
  }

  /** The same, with its likely cause on a second line. */
  Mismatch because(String cause) {
    return new Mismatch(getMessage() + "\n" + cause);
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
