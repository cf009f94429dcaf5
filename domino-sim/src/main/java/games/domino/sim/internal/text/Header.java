package games.domino.sim.internal.text;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The line that names a file's columns, and shows its separator. */
public final class Header {
  /** The column by which a file of games or positions is known. */
  static final String RULES = "rules";

  private static final String SEPARATORS = ",;\t";
  static final Splitter ANY_SEPARATOR = Splitter.on(CharMatcher.anyOf(SEPARATORS));

  private static final int MAX_TITLE_LINES = 100;
  private static final CharMatcher KEPT = CharMatcher.forPredicate(Character::isLetterOrDigit);

  final String file;
  final long line;
  final boolean ofGames;
  final CSVFormat format;
  final List<String> cells;
  private final List<String> keys;
  private final Map<String, Integer> indexes = new HashMap<>();

  private Header(String file, long line, String column, String text, char separator)
      throws IOException {
    this.file = file;
    this.line = line;
    ofGames = column.equals(RULES);
    format =
        CSVFormat.RFC4180.builder().setDelimiter(separator).setIgnoreSurroundingSpaces(true).get();
    cells = split(text);
    keys = keysOf(cells);
  }

  /** Reads up to the first line that names this column, passing over any title above it. */
  static Header find(String file, String column, BufferedReader text) throws IOException {
    List<String> above = new ArrayList<>();
    for (String raw; above.size() <= MAX_TITLE_LINES && (raw = text.readLine()) != null; ) {
      String line = TextFiles.checked(raw);
      String present = CharMatcher.anyOf(line).retainFrom(SEPARATORS);
      for (char separator : Lists.charactersOf(present.isEmpty() ? "," : present)) {
        Header header = new Header(file, above.size() + 1L, column, line, separator);
        List<String> keys = header.keys;
        // A title may well name the rules.
        if (keys.contains(column)
            && (!header.ofGames || keys.contains("game") || keys.contains("deal"))) {
          header.refuseRowsIn(above, column);
          return header;
        }
      }
      above.add(line);
    }
    String wanted = Text.quote(column) + (column.equals(RULES) ? ", with 'game' or 'deal'" : "");
    throw new IOException(
        above.isEmpty()
            ? "it is empty"
            : "no header in its first lines; expected the column " + wanted);
  }

  /** A sort can move rows above the header, where they would be lost as a title. */
  private void refuseRowsIn(List<String> above, String column) throws IOException {
    for (int n = 1; n <= above.size(); n++) {
      List<String> title = split(above.get(n - 1));
      // An entrant has no figures to be told by, but no blank line parts it from the header.
      boolean likeRow = column.equals("spec") ? n == above.size() : CsvRow.hasFigures(title);
      if (likeRow && 2 * filled(title) > keys.size()) {
        throw new IOException(
            ("line " + n + " looks like a row, but the header is below it, on line " + line)
                + "; move the header to the top, or put a blank line under a title");
      }
    }
  }

  /** Whether a row is this header again, as in joined files. Refuses another header. */
  boolean isRepeatedBy(CsvRow row) {
    if (keysOf(row.cells()).equals(keys)) {
      return true;
    }
    // One cell that is like a column's name makes no header, since anyone may be called so.
    List<String> words = ANY_SEPARATOR.splitToList(row.text());
    checkArgument(
        filled(keysOf(words).stream().filter(keys::contains).toList()) < 2,
        "%s: this header differs from that on line %s; keep the files apart, or save them with the same columns and separator",
        row.place(),
        line);
    return false;
  }

  /**
   * Parts a row from this header, which follows in its line if a joined file had no last line end.
   */
  List<String> withoutRepeat(List<String> row) {
    int start = row.size() - keys.size();
    if (start < 0
        || keys.size() == 1
        || !row.get(start).endsWith(cells.get(0))
        || !row.subList(start + 1, row.size()).equals(cells.subList(1, cells.size()))) {
      return row;
    }
    String last = row.get(start).substring(0, row.get(start).length() - cells.get(0).length());
    row.set(start, TextFiles.BYTE_ORDER_MARK.trimFrom(last));
    return row.subList(0, start + 1);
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
    return placeOf(line);
  }

  String placeOf(long lineNumber) {
    return file + " line " + lineNumber;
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

  static long filled(List<String> cells) {
    return cells.stream().filter(cell -> !cell.isEmpty()).count();
  }

  private List<String> split(String text) throws IOException {
    try (CSVParser parser = CSVParser.parse(text, format)) {
      return parser.stream().flatMap(CSVRecord::stream).toList();
    } catch (UncheckedIOException notCsv) {
      return List.of();
    }
  }

  private static List<String> keysOf(List<String> cells) {
    return cells.stream().map(Header::key).toList();
  }

  /** One spelling for {@code deal_id}, {@code Deal ID} and the like. */
  private static String key(String column) {
    return KEPT.retainFrom(Text.fold(column));
  }
}
