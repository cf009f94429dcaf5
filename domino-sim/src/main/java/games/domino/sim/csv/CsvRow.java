package games.domino.sim.csv;

import com.google.common.base.CharMatcher;
import java.util.function.Function;

/** One row of a {@link CsvTable}. Its errors name the file, the line and the column. */
public final class CsvRow {
  private final Header header;
  private final long line;
  private final String[] cells;

  CsvRow(Header header, long line, String[] cells) {
    this.header = header;
    this.line = line;
    this.cells = cells;
  }

  public Header header() {
    return header;
  }

  public boolean has(String column) {
    return header.has(column);
  }

  /** Whether the row stops before a column of the header. */
  public boolean endsBefore(String column) {
    return header.indexOf(column) >= cells.length;
  }

  /** The cell with any spaces that belong to it; empty if the header or the row lacks it. */
  public String untrimmed(String column) {
    int index = header.indexOf(column);
    return index < 0 || index >= cells.length ? "" : cells[index];
  }

  /** The cell, trimmed; empty if the header or the row lacks it. */
  public String textOrEmpty(String column) {
    return trim(untrimmed(column));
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

  /**
   * Whether the cell is empty, or holds the {@code NA} that R writes in an empty cell. An entrant
   * may have that name, so ask only where no name is due.
   */
  public boolean lacks(String column) {
    return isNothing(untrimmed(column));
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
    return header.placeOf(line);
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

  boolean isBlank() {
    return isNothingFrom(0);
  }

  void checkWidth() {
    if (!isNothingFrom(header.width())) {
      throw error(
          header.isRepeatedIn(cells)
              ? "a header starts within the row; put a line end between the files that were joined"
              : "the row has more cells than the header's "
                  + header.width()
                  + "; a cell that holds the separator needs quotes");
    }
  }

  private boolean isNothingFrom(int first) {
    for (int i = first; i < cells.length; i++) {
      if (!isNothing(cells[i])) {
        return false;
      }
    }
    return true;
  }

  private static boolean isNothing(String cell) {
    String text = trim(cell);
    return text.isEmpty() || text.equalsIgnoreCase("NA");
  }

  private static String trim(String cell) {
    return CharMatcher.whitespace().trimFrom(cell);
  }
}
