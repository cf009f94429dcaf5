package games.domino.sim.internal.text;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.function.Function;

/** One row of a {@link CsvFile}. Its errors name the file, the line and the column. */
public record CsvRow(Header header, long line, List<String> cells) {
  private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');
  private static final CharMatcher LETTER = CharMatcher.forPredicate(Character::isLetter);

  public boolean has(String column) {
    return header.has(column);
  }

  /** Whether the row stops before a column of the header. */
  public boolean endsBefore(String column) {
    return header.indexOf(column) >= cells.size();
  }

  /** The cell with any spaces that belong to it; empty if the header or the row lacks it. */
  public String untrimmed(String column) {
    return cell(header.indexOf(column));
  }

  String cell(int index) {
    return index < 0 || index >= cells.size() ? "" : cells.get(index);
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

  /** Whether this is more than a title or a header of a joined file. Refuses what is neither. */
  boolean holdsData() {
    for (String cell : cells) {
      if (cell.indexOf(TextFiles.NOT_TEXT) >= 0) {
        throw error(TextFiles.NOT_UTF_8);
      }
    }
    boolean noGame = header.ofGames && lacks(Header.RULES);
    if (!hasFigures(cells) && (header.isRepeatedBy(this) || noGame)) {
      return false;
    }
    if (!isNothingFrom(header.cells.size())) {
      throw error(
          ("the row has more cells than the header's " + header.cells.size())
              + "; a cell that holds the separator needs quotes, and a joined file a last line end");
    }
    if (noGame) {
      throw error(
          Text.quote(text())
              + " has no rules, so it is no game; is it a row of totals, or has it another separator?");
    }
    return true;
  }

  /**
   * Whether some cell, under any separator, has a digit and no letter. Every game and deal has one,
   * whoever plays.
   */
  static boolean hasFigures(List<String> cells) {
    for (String cell : cells) {
      for (String part : Header.ANY_SEPARATOR.split(cell)) {
        if (DIGIT.matchesAnyOf(part) && LETTER.matchesNoneOf(part)) {
          return true;
        }
      }
    }
    return false;
  }

  String text() {
    return String.join(header.format.getDelimiterString(), cells);
  }

  boolean isNothingFrom(int first) {
    return cells.size() <= first
        || Iterables.all(cells.subList(first, cells.size()), CsvRow::isNothing);
  }

  private static boolean isNothing(String cell) {
    String text = trim(cell);
    return text.isEmpty() || text.equals("NA");
  }

  private static String trim(String cell) {
    return CharMatcher.whitespace().trimFrom(cell);
  }
}
