package games.domino.sim.csv;

import com.google.common.base.CharMatcher;
import java.util.function.Function;

/** One row of a {@link CsvTable}. Its errors name the file, the line and the column. */
public final class CsvRow {
  private final CsvTable table;
  private final long line;
  private final String[] cells;

  CsvRow(CsvTable table, long line, String[] cells) {
    this.table = table;
    this.line = line;
    this.cells = cells;
  }

  public boolean has(String column) {
    return table.has(column);
  }

  /** Whether the row stops before a column of the header. */
  public boolean endsBefore(String column) {
    return table.indexOf(column) >= cells.length;
  }

  /** The cell, trimmed; empty if the table or the row lacks it. */
  public String textOrEmpty(String column) {
    int index = table.indexOf(column);
    return index < 0 || index >= cells.length
        ? ""
        : CharMatcher.whitespace().trimFrom(cells[index]);
  }

  /** The cell, trimmed. */
  public String text(String column) {
    if (endsBefore(column)) {
      throw error("the row ends before column " + column + "; was the file cut short?");
    }
    return textOrEmpty(column);
  }

  /** The cell as read by a parser that refuses with {@link IllegalArgumentException}. */
  public <T> T parse(String column, Function<String, T> parser) {
    String text = text(column);
    try {
      return parser.apply(text);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(place(column) + ": " + e.getMessage(), e);
    }
  }

  /** Whether the cell is empty, or holds the {@code NA} that R writes for an empty number. */
  public boolean lacksNumber(String column) {
    String text = textOrEmpty(column);
    return text.isEmpty() || text.equals("NA");
  }

  public long number(String column, long min, long max) {
    long number = parse(column, WholeNumbers::parse);
    if (number < min || number > max) {
      throw error(column, "expected a number from " + min + " to " + max + ", not " + number);
    }
    return number;
  }

  public long line() {
    return line;
  }

  public String place() {
    return table.name() + " line " + line;
  }

  public String place(String column) {
    return place() + ", column " + column;
  }

  public IllegalArgumentException error(String problem) {
    return new IllegalArgumentException(place() + ": " + problem);
  }

  public IllegalArgumentException error(String column, String problem) {
    return new IllegalArgumentException(place(column) + ": " + problem);
  }

  int lastFilledCell() {
    int last = cells.length - 1;
    while (last >= 0 && CharMatcher.whitespace().matchesAllOf(cells[last])) {
      last--;
    }
    return last;
  }
}
