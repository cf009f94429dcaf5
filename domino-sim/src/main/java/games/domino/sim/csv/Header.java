package games.domino.sim.csv;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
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
  private final TextLine line;
  private final CSVFormat format;
  private final List<String> keys;
  private final Map<String, Integer> indexes = new HashMap<>();

  private Header(String file, TextLine line, CSVFormat format, List<String> keys) {
    this.file = file;
    this.line = line;
    this.format = format;
    this.keys = keys;
  }

  /** Reads up to a file's first header, passing over any title above it. */
  static Header first(String file, TextLines lines) throws IOException {
    List<TextLine> above = new ArrayList<>();
    TextLine line;
    while ((line = lines.next(TextLines.MAX_SEARCHED)) != null && above.size() <= MAX_TITLE_LINES) {
      Header header = in(file, line);
      if (header != null) {
        header.refuseRowsIn(above);
        return header;
      }
      above.add(line);
    }
    throw new IOException(
        above.isEmpty()
            ? "it is empty"
            : "no header in its first lines; expected the column 'rules', with 'game' or 'deal'");
  }

  /**
   * The header of a joined file that starts at the line just read, perhaps with a title. If there
   * is none, no further line is taken.
   */
  static @Nullable Header joinedAt(String file, TextLine start, TextLines lines)
      throws IOException {
    if (start.hasFigures() || KEPT.matchesNoneOf(start.text())) {
      return null;
    }
    List<TextLine> ahead = new ArrayList<>();
    Header header = in(file, start);
    TextLine line;
    while (header == null && ahead.size() < MAX_TITLE_LINES && (line = lines.next()) != null) {
      ahead.add(line);
      if (line.hasFigures()) {
        break;
      }
      header = in(file, line);
    }
    if (header == null) {
      lines.putBack(ahead);
    }
    return header;
  }

  /** The header that a line is, or null. */
  static @Nullable Header in(String file, TextLine line) throws IOException {
    if (!key(line.text()).contains("rules")) {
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
      if (keys.contains("rules") && (keys.contains("game") || keys.contains("deal"))) {
        return new Header(file, line, format, keys);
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
      if (cells.stream().filter(cell -> !cell.isEmpty()).count() * 2 > keys.size()
          && cells.stream().anyMatch(cell -> cell.matches("[\\d /-]+"))) {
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
