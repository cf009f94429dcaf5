package games.domino.sim.csv;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.jspecify.annotations.Nullable;

/** A line that names the columns, and shows the separator, of the rows up to the next such line. */
public final class Header {
  static final String SEPARATORS = ",;\t";

  private static final int MAX_TITLE_LINES = 100;
  private static final CharMatcher KEPT = CharMatcher.forPredicate(Character::isLetterOrDigit);

  private final String file;
  private final Landmark landmark;
  private final TextLine line;
  private final CSVFormat format;
  private final List<String> keys;
  private final Map<String, Integer> indexes = new HashMap<>();

  private Header(
      String file, Landmark landmark, TextLine line, CSVFormat format, List<String> keys) {
    this.file = file;
    this.landmark = landmark;
    this.line = line;
    this.format = format;
    this.keys = keys;
  }

  /** Reads up to a file's first header, passing over any title above it. */
  static Header first(String file, Landmark landmark, TextLines lines) throws IOException {
    List<TextLine> above = new ArrayList<>();
    TextLine line;
    while ((line = lines.next(TextLines.MAX_SEARCHED)) != null && above.size() <= MAX_TITLE_LINES) {
      Header header = in(file, landmark, line);
      if (header != null) {
        header.refuseRowsIn(above);
        return header;
      }
      above.add(line);
    }
    throw new IOException(
        above.isEmpty() ? "it is empty" : "no header in its first lines; expected " + landmark);
  }

  /**
   * The header of a joined file that starts at the line just read, perhaps with a title. If there
   * is none, no further line is taken.
   */
  @Nullable Header joinedAt(TextLine start, TextLines lines) throws IOException {
    if (start.hasFigures() || KEPT.matchesNoneOf(start.text())) {
      return null;
    }
    Header header = in(file, landmark, start);
    if (!landmark.rowsHaveFigures()) {
      return header;
    }
    List<TextLine> ahead = new ArrayList<>();
    TextLine line;
    while (header == null && ahead.size() < MAX_TITLE_LINES && (line = lines.next()) != null) {
      ahead.add(line);
      if (line.hasFigures()) {
        break;
      }
      header = in(file, landmark, line);
    }
    if (header == null) {
      lines.putBack(ahead);
    }
    return header;
  }

  /** The header that a row really is, or null. One passes for a row if a number names a column. */
  @Nullable Header disguisedAs(CsvRow row, TextLine start) throws IOException {
    return row.textOrEmpty(landmark.column()).equalsIgnoreCase(landmark.column())
        ? in(file, landmark, start)
        : null;
  }

  /** Whether one of these cells names the column that every header has. */
  boolean isRepeatedIn(String[] cells) {
    return Arrays.stream(cells).map(Header::key).anyMatch(key(landmark.column())::equals);
  }

  /** The header that a line is, or null. */
  private static @Nullable Header in(String file, Landmark landmark, TextLine line)
      throws IOException {
    if (!key(line.text()).contains(key(landmark.column()))) {
      return null;
    }
    for (int i = 0; i < SEPARATORS.length(); i++) {
      CSVFormat format =
          CSVFormat.RFC4180
              .builder()
              .setDelimiter(SEPARATORS.charAt(i))
              .setIgnoreSurroundingSpaces(true)
              .get();
      List<String> keys = cells(line, format).stream().map(Header::key).toList();
      if (landmark.isIn(keys)) {
        return new Header(file, landmark, line, format, keys);
      }
    }
    return null;
  }

  /** One spelling for {@code deal_id}, {@code Deal ID} and the like. */
  static String key(String column) {
    return KEPT.retainFrom(Text.fold(column));
  }

  public boolean has(String column) {
    return indexOf(column) >= 0;
  }

  public void require(List<String> columns) {
    for (String column : columns) {
      checkArgument(
          has(column),
          "%s: the header has no column '%s'; expected %s",
          place(),
          column,
          String.join(", ", columns));
    }
  }

  public String place() {
    return placeOf(line.number());
  }

  String placeOf(long lineNumber) {
    return file + " line " + lineNumber;
  }

  String text() {
    return line.text();
  }

  CSVFormat format() {
    return format;
  }

  int width() {
    return keys.size();
  }

  int indexOf(String column) {
    Integer known = indexes.get(column);
    if (known != null) {
      return known;
    }
    int index = keys.indexOf(key(column));
    checkArgument(
        index == keys.lastIndexOf(key(column)),
        "%s: two columns are named '%s'; remove or rename one",
        place(),
        column);
    indexes.put(column, index);
    return index;
  }

  /** A sort can move rows above the header, where they would be lost as a title. */
  private void refuseRowsIn(List<TextLine> above) throws IOException {
    for (TextLine title : above) {
      List<String> cells = cells(title, format);
      long filled = cells.stream().filter(cell -> !cell.isEmpty()).count();
      boolean hasFigures = cells.stream().anyMatch(cell -> cell.matches("[\\d /;-]+"));
      if (filled * 2 > keys.size() && (hasFigures || (!landmark.rowsHaveFigures() && filled > 1))) {
        throw new IOException(
            "line "
                + title.number()
                + " looks like a row, but the header is below it, on line "
                + line.number()
                + "; move the header to the top");
      }
    }
  }

  private static List<String> cells(TextLine line, CSVFormat format) throws IOException {
    try (CSVParser parser = CSVParser.parse(line.text(), format)) {
      return parser.stream().findFirst().map(row -> row.toList()).orElse(List.of());
    } catch (UncheckedIOException notCsv) {
      return List.of();
    }
  }
}
