package games.domino.sim.csv;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * Splits rows into cells. Commons CSV is fed a line at a time, so that it never reads ahead into a
 * joined file that has another separator.
 */
final class CellParser {
  private final TextLines lines;
  private final Iterator<CSVRecord> records;
  private TextLine line = new TextLine("", 0, true);
  private int position;
  private long continued;

  CellParser(TextLines lines, CSVFormat format) throws IOException {
    this.lines = lines;
    records = CSVParser.parse(new Feed(), format).iterator();
  }

  /** The cells of the row that starts in this line. A quoted cell may take in further lines. */
  String[] parse(TextLine first) throws IOException {
    line = first;
    position = 0;
    continued = 0;
    try {
      return records.next().values();
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
  }

  private final class Feed extends Reader {
    @Override
    public int read(char[] target, int offset, int length) throws IOException {
      if (position > line.text().length() && !continueRow()) {
        return -1;
      }
      int count = Math.min(length, line.text().length() - position);
      line.text().getChars(position, position + count, target, offset);
      if (count < length) {
        target[offset + count++] = '\n';
      }
      position += count;
      return count;
    }

    private boolean continueRow() throws IOException {
      TextLine next = line.ended() ? lines.next() : null;
      if (next == null) {
        return false;
      }
      if (continued > TextLines.MAX_SEARCHED) {
        throw new IOException(
            "a quoted cell is not closed within " + TextLines.MAX_SEARCHED + " characters");
      }
      continued += next.text().length() + 1L;
      line = next;
      position = 0;
      return true;
    }

    @Override
    public void close() {}
  }
}
