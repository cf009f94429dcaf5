package games.domino.sim.csv;

import static com.google.common.base.Preconditions.checkArgument;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.commons.csv.CSVException;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a file, one at a time, each under the last header above it: files may have been
 * joined. Whatever cannot be read is an {@link IllegalArgumentException} that names the file and
 * the line.
 */
public final class CsvTable implements AutoCloseable {
  private final String name;
  private final InputStream bytes;
  private final TextLines lines;
  private Header header;
  private CellParser parser;
  private long lineNumber;
  private boolean lineEnded;

  private CsvTable(String name, Landmark landmark, InputStream bytes) throws IOException {
    this.name = name;
    this.bytes = bytes;
    lines = new TextLines(bytes);
    header = Header.first(name, landmark, lines);
    parser = new CellParser(lines, header.format());
  }

  /** Opens a file of games or positions. */
  public static CsvTable open(Path file) {
    return open(file, Landmark.GAMES);
  }

  /** Opens a file of another kind, whose header is the first line that names this column. */
  public static CsvTable open(Path file, String column) {
    return open(file, new Landmark(column, List.of()));
  }

  private static CsvTable open(Path file, Landmark landmark) {
    checkArgument(!file.toString().isEmpty(), "cannot read a file whose name is empty");
    try {
      return read(file.toString(), landmark, Files.newInputStream(file));
    } catch (IOException e) {
      throw unreadable(file.toString(), e);
    }
  }

  /** Reads games from a stream, and closes it in the end. */
  public static CsvTable read(String name, InputStream bytes) {
    return read(name, Landmark.GAMES, bytes);
  }

  private static CsvTable read(String name, Landmark landmark, InputStream bytes) {
    try {
      return new CsvTable(name, landmark, bytes);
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

  /** The last header that has been read. */
  public Header header() {
    return header;
  }

  /** The next row that is not blank, or null at the end. */
  public @Nullable CsvRow next() {
    try {
      return nextRow();
    } catch (IOException e) {
      String reason =
          e instanceof CSVException
              ? "a quoted cell is not closed, or has text after its closing quote"
              : Text.reason(e);
      throw new IllegalArgumentException(header.placeOf(lineNumber) + ": " + reason, e);
    }
  }

  /**
   * As {@link #next}, but leaves out, with a warning, a row that has no line end and stops inside a
   * quoted cell or is otherwise too short. A killed run can leave one.
   */
  public @Nullable CsvRow nextWhole(Predicate<CsvRow> tooShort, Consumer<String> warnings) {
    while (true) {
      try {
        CsvRow row = next();
        if (row == null || lineEnded || !tooShort.test(row)) {
          return row;
        }
      } catch (IllegalArgumentException e) {
        if (lineEnded || !(e.getCause() instanceof CSVException)) {
          throw e;
        }
      }
      warnings.accept(header.placeOf(lineNumber) + " is cut short, and is left out");
    }
  }

  private @Nullable CsvRow nextRow() throws IOException {
    TextLine line;
    while ((line = nextLine()) != null) {
      Header joined = header.joinedAt(line, lines);
      if (joined == null) {
        CsvRow row = new CsvRow(header, line.number(), parser.parse(line));
        joined = header.disguisedAs(row, line);
        if (joined == null && !row.isBlank()) {
          row.checkWidth();
          return row;
        }
      }
      if (joined != null) {
        header = joined;
        parser = new CellParser(lines, header.format());
      }
    }
    return null;
  }

  /** Parts a row from the header that follows in the same line if its file had no last line end. */
  private @Nullable TextLine nextLine() throws IOException {
    lineNumber = lines.nextNumber();
    TextLine line = lines.next();
    if (line == null) {
      return null;
    }
    if (line.text().endsWith(header.text())) {
      TextLine row = line.before(line.text().length() - header.text().length());
      if (row.hasFigures()) {
        lines.putBack(List.of(new TextLine(header.text(), lineNumber, line.ended())));
        line = row;
      }
    }
    lineEnded = line.ended();
    return line;
  }

  @Override
  public void close() {
    try {
      bytes.close();
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  private static IllegalArgumentException unreadable(String name, IOException cause) {
    return new IllegalArgumentException("cannot read " + name + ": " + Text.reason(cause), cause);
  }
}
