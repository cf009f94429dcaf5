package games.domino.sim.internal.resultfile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A growing buffer for rows. It takes no lock and makes no strings, which a row has no time for.
 */
public final class RowBuffer {
  private static final int LONGEST_CELL = 20;
  private static final VarHandle FOUR_BYTES =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle EIGHT_BYTES =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  /** From "000," to "999,", with the first character in the lowest byte. */
  private static final int[] PADDED_CELLS =
      IntStream.range(0, 1000)
          .map(n -> ('0' + n / 100) | ('0' + n / 10 % 10) << 8 | ('0' + n % 10) << 16 | ',' << 24)
          .toArray();

  /**
   * The text of one or more cells, commas included, ready to go into many rows. Its start is also
   * held as two words, since storing those is quicker than copying a short array.
   */
  @SuppressWarnings("ArrayRecordComponent") // None is compared.
  record EncodedCells(byte[] bytes, long firstWord, long secondWord) {
    static final int BYTES_IN_WORDS = 2 * Long.BYTES;

    static EncodedCells of(String text) {
      byte[] bytes = text.getBytes(UTF_8);
      ByteBuffer start =
          ByteBuffer.wrap(Arrays.copyOf(bytes, BYTES_IN_WORDS)).order(ByteOrder.LITTLE_ENDIAN);
      return new EncodedCells(bytes, start.getLong(), start.getLong());
    }
  }

  private byte[] bytes;
  private int size;

  public RowBuffer(int capacity) {
    bytes = new byte[capacity];
  }

  public int size() {
    return size;
  }

  public byte[] toArray() {
    return Arrays.copyOf(bytes, size);
  }

  public void writeTo(OutputStream out) throws IOException {
    out.write(bytes, 0, size);
  }

  void append(EncodedCells cells) {
    int length = cells.bytes().length;
    if (length <= EncodedCells.BYTES_IN_WORDS) {
      reserve(EncodedCells.BYTES_IN_WORDS);
      EIGHT_BYTES.set(bytes, size, cells.firstWord());
      EIGHT_BYTES.set(bytes, size + Long.BYTES, cells.secondWord());
    } else {
      reserve(length);
      System.arraycopy(cells.bytes(), 0, bytes, size, length);
    }
    size += length;
  }

  void appendEmptyCell() {
    reserve(1);
    bytes[size++] = ',';
  }

  /** Appends a number that is not negative, and a comma. */
  void appendCell(int number) {
    reserve(LONGEST_CELL);
    size = number < 1000 ? putSmall(number) : putLarge(number);
  }

  /** Likewise. Kept apart, so that the JIT compiler finds the {@code int}s nearly always small. */
  void appendCell(long number) {
    reserve(LONGEST_CELL);
    size = number < 1000 ? putSmall((int) number) : putLarge(number);
  }

  /** Puts a line end in place of the last cell's comma. */
  void endRow() {
    bytes[size - 1] = '\n';
  }

  /** Shifts the leading zeros out, since a branch on the length could not be predicted. */
  private int putSmall(int number) {
    int zeros = ((number - 100) >>> 31) + ((number - 10) >>> 31);
    FOUR_BYTES.set(bytes, size, PADDED_CELLS[number] >>> (Byte.SIZE * zeros));
    return size + 4 - zeros;
  }

  /** Three digits at a time, each group over the comma of the one before. */
  private int putLarge(long number) {
    long thousands = number / 1000;
    int end = thousands < 1000 ? putSmall((int) thousands) : putLarge(thousands);
    FOUR_BYTES.set(bytes, end - 1, PADDED_CELLS[(int) (number - 1000 * thousands)]);
    return end + 3;
  }

  private void reserve(int more) {
    if (size + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, size + more));
    }
  }
}
