package games.domino.sim.csv;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines of a stream, each decoded by itself, with any line ends. */
final class TextLines {
  /** The most text that is read in search of a header or of a closing quote. */
  static final int MAX_SEARCHED = 16_000_000;

  private static final int BLOCK = 1 << 15;

  private final InputStream in;
  private final Deque<TextLine> putBack = new ArrayDeque<>();
  private Encoding encoding = Encoding.EIGHT_BIT;
  private byte[] buffer = new byte[BLOCK];
  private int start;
  private int end;
  private long count;

  TextLines(InputStream in) {
    this.in = in;
  }

  /** The next line, however long: the rules put no bound on a match, and so none on its row. */
  @Nullable TextLine next() throws IOException {
    return next(Integer.MAX_VALUE);
  }

  /** The next line, or null at the end. */
  @Nullable TextLine next(int maxBytes) throws IOException {
    if (!putBack.isEmpty()) {
      return putBack.pop();
    }
    if (!holds(Encoding.SNIFFED) && start == end) {
      return null;
    }
    encoding =
        count == 0 ? Encoding.ofFile(buffer, start, end) : encoding.ofNextLine(buffer, start, end);
    int width = encoding.width();
    int length = 0;
    do {
      length = encoding.lineEnd(buffer, start + length, end) - start;
      if (length > maxBytes) {
        throw new IOException("a line is longer than " + maxBytes + " bytes; expected CSV text");
      }
    } while (start + length + width > end && holds(length + width));
    boolean ended = holds(length + width);
    boolean crLf =
        holds(length + 2 * width) && unitAt(length) == '\r' && unitAt(length + width) == '\n';
    String text = encoding.decode(buffer, start, ended ? length : end - start);
    start = ended ? start + length + (crLf ? 2 * width : width) : end;
    if (buffer.length > 2 * BLOCK) {
      moveTo(new byte[Math.max(BLOCK, end - start)]);
    }
    return new TextLine(text, ++count, ended);
  }

  /** Makes these the next lines. */
  void putBack(List<TextLine> lines) {
    Lists.reverse(lines).forEach(putBack::push);
  }

  /** The number of the line that {@link #next} gives. */
  long nextNumber() {
    return putBack.isEmpty() ? count + 1 : putBack.element().number();
  }

  private int unitAt(int offset) {
    return encoding.unitAt(buffer, start + offset);
  }

  /** Reads until the buffer holds so many bytes, and says whether the stream had them. */
  private boolean holds(int bytes) throws IOException {
    while (end - start < bytes) {
      if (end == buffer.length) {
        moveTo(start > 0 ? buffer : largerBuffer());
      }
      int read = in.read(buffer, end, Math.min(buffer.length - end, BLOCK));
      if (read < 0) {
        return false;
      }
      end += read;
    }
    return true;
  }

  private byte[] largerBuffer() throws IOException {
    try {
      return new byte[Ints.saturatedCast(buffer.length * 3L / 2)];
    } catch (OutOfMemoryError e) {
      throw new IOException(
          "the line does not fit in memory after " + end + " bytes; -Xmx allows more", e);
    }
  }

  private void moveTo(byte[] target) {
    System.arraycopy(buffer, start, target, 0, end - start);
    buffer = target;
    end -= start;
    start = 0;
  }
}
