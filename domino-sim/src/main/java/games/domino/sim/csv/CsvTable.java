package games.domino.sim.csv;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a file, one at a time. Whatever cannot be read is an {@link IllegalArgumentException}
 * that names the file and the line.
 */
public final class CsvTable implements AutoCloseable {
  private final String name;
  private final LineWatch text;
  private final Header header;
  private final CSVParser parser;
  private final Iterator<CSVRecord> records;
  private final Map<String, Integer> indexes = new HashMap<>();
  private long line;

  private CsvTable(String name, InputStream bytes) throws IOException {
    this.name = name;
    text = new LineWatch(Encodings.decode(bytes));
    BufferedReader lines = new BufferedReader(text);
    header = Header.find(lines);
    parser = CSVParser.parse(lines, header.format());
    records = parser.iterator();
  }

  public static CsvTable open(Path file) {
    try {
      return read(file.toString(), Files.newInputStream(file));
    } catch (IOException e) {
      throw unreadable(file.toString(), e);
    }
  }

  /** Reads from a stream, and closes it in the end. */
  public static CsvTable read(String name, InputStream bytes) {
    try {
      return new CsvTable(name, bytes);
    } catch (IOException e) {
      try {
        bytes.close();
      } catch (IOException closing) {
        e.addSuppressed(closing);
      }
      throw unreadable(name, e);
    }
  }

  public String name() {
    return name;
  }

  public boolean has(String column) {
    return indexOf(column) >= 0;
  }

  public void require(List<String> columns) {
    for (String column : columns) {
      checkArgument(
          has(column),
          "%s line %s: the header has no column '%s'; expected %s",
          name,
          header.line(),
          column,
          String.join(", ", columns));
    }
  }

  /** The next row that is neither blank nor the header again, or null at the end. */
  public @Nullable CsvRow next() {
    while (true) {
      line = header.line() + parser.getCurrentLineNumber() + 1;
      text.startRow();
      try {
        if (!records.hasNext()) {
          return null;
        }
      } catch (UncheckedIOException e) {
        String reason =
            e.getCause() instanceof CSVException
                ? "a quoted cell is not closed, or has text after its closing quote"
                : Text.reason(requireNonNull(e.getCause()));
        throw new IllegalArgumentException(name + " line " + line + ": " + reason, e);
      }
      CsvRow row = new CsvRow(this, line, records.next().values());
      // Files joined by cat repeat their header.
      if (row.lastFilledCell() >= 0 && !row.textOrEmpty("rules").equalsIgnoreCase("rules")) {
        if (row.lastFilledCell() >= header.keys().size()) {
          throw row.error(
              "the row has more cells than the header's "
                  + header.keys().size()
                  + "; a cell that holds the separator needs quotes");
        }
        return row;
      }
    }
  }

  /**
   * As {@link #next}, but leaves out, with a warning, a last line that stops inside a quoted cell
   * or before a column. A killed run can leave one.
   */
  public @Nullable CsvRow nextReaching(String column, Consumer<String> warnings) {
    try {
      CsvRow row = next();
      if (row == null || !(row.endsBefore(column) && text.stoppedIn(line))) {
        return row;
      }
    } catch (IllegalArgumentException e) {
      if (!(e.getCause() instanceof UncheckedIOException && text.stoppedIn(line))) {
        throw e;
      }
    }
    warnings.accept(name + " line " + line + " is cut short, and is left out");
    return null;
  }

  int indexOf(String column) {
    Integer known = indexes.get(column);
    if (known != null) {
      return known;
    }
    int index = header.keys().indexOf(Header.key(column));
    checkArgument(
        index == header.keys().lastIndexOf(Header.key(column)),
        "%s line %s: two columns are named '%s'; remove or rename one",
        name,
        header.line(),
        column);
    indexes.put(column, index);
    return index;
  }

  @Override
  public void close() {
    try {
      parser.close();
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  private static IllegalArgumentException unreadable(String name, IOException cause) {
    return new IllegalArgumentException("cannot read " + name + ": " + Text.reason(cause), cause);
  }
}
