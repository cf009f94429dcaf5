package games.domino.sim.results;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/**
 * A growing buffer for rows. It takes no lock and makes no strings, which a row has no time for.
 */
public final class Bytes {
  private byte[] bytes;
  private int size;

  public Bytes(int capacity) {
    bytes = new byte[capacity];
  }

  public int size() {
    return size;
  }

  public byte[] toArray() {
    return Arrays.copyOf(bytes, size);
  }

  void writeTo(OutputStream out) throws IOException {
    out.write(bytes, 0, size);
  }

  void append(byte[] text) {
    reserve(text.length);
    System.arraycopy(text, 0, bytes, size, text.length);
    size += text.length;
  }

  void append(char ascii) {
    reserve(1);
    bytes[size++] = (byte) ascii;
  }

  /** Appends a number that is not negative, and a comma. */
  void appendCell(long number) {
    reserve(20);
    int at = number < 100 ? putSmall(size, (int) number) : putLarge(size, number);
    bytes[at] = ',';
    size = at + 1;
  }

  /** Puts a line end in place of the last cell's comma. */
  void endRow() {
    bytes[size - 1] = '\n';
  }

  /** Most cells have one digit or two, and a branch between those could not be predicted. */
  private int putSmall(int at, int number) {
    int tens = number / 10;
    int last = at + (-tens >>> 31);
    bytes[at] = (byte) ('0' + tens);
    bytes[last] = (byte) ('0' + number - 10 * tens);
    return last + 1;
  }

  /** Two digits at a time, after the first one or two. */
  private int putLarge(int from, long number) {
    long hundreds = number / 100;
    int at = hundreds < 100 ? putSmall(from, (int) hundreds) : putLarge(from, hundreds);
    int rest = (int) (number - 100 * hundreds);
    bytes[at] = (byte) ('0' + rest / 10);
    bytes[at + 1] = (byte) ('0' + rest % 10);
    return at + 2;
  }

  private void reserve(int more) {
    if (size + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, size + more));
    }
  }
}
