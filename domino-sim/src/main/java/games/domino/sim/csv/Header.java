package games.domino.sim.csv;

import com.google.common.base.CharMatcher;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/**
 * The line that names the columns, and the separator that it shows the file to use.
 *
 * @param keys the column names, each reduced by {@link #key}
 * @param line its line number, from 1
 */
record Header(List<String> keys, CSVFormat format, int line) {
  private static final int MAX_TITLE_LINES = 100;
  private static final CharMatcher KEPT = CharMatcher.forPredicate(Character::isLetterOrDigit);

  /** One spelling for {@code deal_id}, {@code Deal ID} and the like. */
  static String key(String column) {
    return KEPT.retainFrom(Text.fold(column));
  }

  /** Reads up to the header, passing over any title above it. */
  static Header find(BufferedReader text) throws IOException {
    List<String> above = new ArrayList<>();
    String line;
    while ((line = text.readLine()) != null && above.size() <= MAX_TITLE_LINES) {
      line = CharMatcher.is('\uFEFF').trimLeadingFrom(line);
      for (char separator : new char[] {',', ';', '\t'}) {
        CSVFormat format =
            CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get();
        List<String> keys = cells(line, format).stream().map(Header::key).toList();
        if (keys.contains("rules") && (keys.contains("game") || keys.contains("deal"))) {
          Header header = new Header(keys, format, above.size() + 1);
          header.refuseRowsIn(above);
          return header;
        }
      }
      above.add(line);
    }
    throw new IOException(
        above.isEmpty()
            ? "it is empty"
            : "no header in its first lines; expected the column 'rules', with 'game' or 'deal'");
  }

  /** A sort can move rows above the header, where they would be lost as a title. */
  private void refuseRowsIn(List<String> above) throws IOException {
    for (int i = 0; i < above.size(); i++) {
      List<String> cells = cells(above.get(i), format);
      if (cells.stream().filter(cell -> !cell.isEmpty()).count() * 2 > keys.size()
          && cells.stream().anyMatch(cell -> cell.matches("[\\d /-]+"))) {
        throw new IOException(
            "line "
                + (i + 1)
                + " looks like a row, but the header is below it, on line "
                + line
                + "; move the header to the top");
      }
    }
  }

  private static List<String> cells(String line, CSVFormat format) throws IOException {
    try (CSVParser parser = CSVParser.parse(line, format)) {
      return parser.stream().findFirst().map(row -> row.toList()).orElse(List.of());
    } catch (UncheckedIOException notCsv) {
      return List.of();
    }
  }
}
