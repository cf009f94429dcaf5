package games.domino.sim.internal.text;

import static java.util.Objects.requireNonNull;

import com.google.common.io.Closeables;
import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a file, or of joined files whose headers are alike, one at a time. Whatever cannot be
 * read is an {@link IllegalArgumentException} that names the file and the line.
 */
public final class CsvFile implements AutoCloseable {
  /** For a row of several lines. The rules put no bound on a match, and so none on one line. */
  private static final int MAX_QUOTED = 16_000_000;

  private final BufferedReader text;
  private final Header header;
  private final CSVParser parser;
  private final Iterator<CSVRecord> records;
  private long rowLine;
  private long readInRow;
  private char last = '\n';
  private boolean lineEndMissing;

  private CsvFile(Path name, Path file, String column) {
    try {
      text = TextFiles.decode(TextFiles.open(file));
    } catch (IOException e) {
      throw unreadable(name, e);
    }
    try {
      header = Header.find(name.toString(), column, text);
      parser = CSVParser.parse(new Watcher(), header.format);
      records = parser.iterator();
    } catch (IOException e) {
      close();
      throw unreadable(name, e);
    }
  }

  /** Opens a file of games or positions. */
  public static CsvFile open(Path file) {
    return open(file, Header.RULES);
  }

  /** Opens a file whose header is the first line that names this column. */
  public static CsvFile open(Path file, String column) {
    return new CsvFile(file, file, column);
  }

  /** Opens a copy of a file of games, under the name of the original. */
  public static CsvFile openCopy(Path original, Path copy) {
    return new CsvFile(original, copy, Header.RULES);
  }

  public String name() {
    return header.file;
  }

  public Header header() {
    return header;
  }

  /** The next row that is not blank, or null at the end. */
  public @Nullable CsvRow next() {
    return nextWhole(row -> false, null);
  }

  /**
   * As {@link #next}, but leaves out, with a warning, a row that has no line end and stops inside a
   * quoted cell or a character, or is otherwise too short. A killed run can leave one.
   *
   * @param warnings null if no row may be left out
   */
  public @Nullable CsvRow nextWhole(
      Predicate<CsvRow> tooShort, @Nullable Consumer<String> warnings) {
    while (true) {
      rowLine = line() + 1;
      readInRow = 0;
      try {
        if (!records.hasNext()) {
          return null;
        }
        String[] cells = records.next().values();
        CsvRow row = new CsvRow(header, rowLine, header.withoutRepeat(Arrays.asList(cells)));
        boolean unended = lineEndMissing || row.cells().size() < cells.length;
        if (row.isNothingFrom(0)) {
          continue;
        }
        if (warnings == null || !unended || !(tooShort.test(row) || last == TextFiles.NOT_TEXT)) {
          if (row.holdsData()) {
            return row;
          }
          continue;
        }
      } catch (UncheckedIOException e) {
        boolean badQuote = e.getCause() instanceof CSVException;
        if (warnings == null || !badQuote || !lineEndMissing || line() > rowLine) {
          String reason =
              badQuote
                  ? "a quoted cell is not closed, or has text after its closing quote"
                  : Text.reason(requireNonNull(e.getCause()));
          throw new IllegalArgumentException(header.placeOf(rowLine) + ": " + reason, e);
        }
      }
      warnings.accept(header.placeOf(rowLine) + " is cut short, and is left out");
    }
  }

  private long line() {
    return header.line + parser.getCurrentLineNumber();
  }

  /** Sees how the text ends, and stops a stray quote from drawing all of it into memory. */
  private final class Watcher extends FilterReader {
    Watcher() {
      super(text);
    }

    @Override
    public int read(char[] target, int offset, int length) throws IOException {
      if (readInRow > MAX_QUOTED && line() > rowLine) {
        throw new IOException("a quoted cell is not closed within " + MAX_QUOTED + " characters");
      }
      int count = in.read(target, offset, length);
      readInRow += count;
      last = count > 0 ? target[offset + count - 1] : last;
      lineEndMissing = count < 0 && last != '\n' && last != '\r';
      return count;
    }
  }

  @Override
  public void close() {
    Closeables.closeQuietly(text);
  }

  private static IllegalArgumentException unreadable(Path name, IOException cause) {
    return new IllegalArgumentException("cannot read " + name + ": " + Text.reason(cause), cause);
  }
}
