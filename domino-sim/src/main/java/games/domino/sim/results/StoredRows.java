package games.domino.sim.results;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.function.BiConsumer;

/** Walks along the rows of a result file, and compares them with new ones without copying them. */
public final class StoredRows {
  private static final int BLOCK = 8192;

  private final ResultFile file;
  private final byte[] block = new byte[BLOCK];
  private InputStream stored;
  private long position;
  private long count;

  /** Starts at a place where a row does. */
  public StoredRows(ResultFile file, long position) {
    this.file = file;
    this.position = position;
    stored = new BufferedInputStream(file.readFrom(position));
  }

  /** Where the next row starts. */
  public long position() {
    return position;
  }

  /** The number of rows passed, without one that is being reported as different. */
  public long count() {
    return count;
  }

  /** Passes as many rows as are given, and reports the stored and new form of each that differs. */
  public void compare(Bytes rows, BiConsumer<byte[], byte[]> differences) throws IOException {
    rows.writeTo(
        new OutputStream() {
          @Override
          public void write(byte[] fresh, int offset, int length) throws IOException {
            int start = offset;
            for (int end = offset + 1; end <= offset + length; end++) {
              if (fresh[end - 1] == '\n') {
                compareRow(fresh, start, end, differences);
                start = end;
              }
            }
          }

          @Override
          public void write(int single) {
            throw new UnsupportedOperationException("rows are written whole");
          }
        });
  }

  private void compareRow(byte[] fresh, int start, int end, BiConsumer<byte[], byte[]> differences)
      throws IOException {
    if (continuesWith(fresh, start, end)) {
      position += end - start;
    } else {
      byte[] row = readRowAgain();
      position += row.length;
      differences.accept(row, Arrays.copyOfRange(fresh, start, end));
    }
    count++;
  }

  private boolean continuesWith(byte[] fresh, int start, int end) throws IOException {
    for (int from = start; from < end; from += BLOCK) {
      int length = Math.min(end - from, BLOCK);
      if (!Arrays.equals(
          block, 0, stored.readNBytes(block, 0, length), fresh, from, from + length)) {
        return false;
      }
    }
    return true;
  }

  private byte[] readRowAgain() throws IOException {
    stored = new BufferedInputStream(file.readFrom(position));
    ByteArrayOutputStream row = new ByteArrayOutputStream();
    int next = 0;
    while (next != '\n' && (next = stored.read()) >= 0) {
      row.write(next);
    }
    return row.toByteArray();
  }
}
