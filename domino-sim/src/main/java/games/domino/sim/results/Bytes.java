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
    if (number < 100) {
      // Most cells have one digit or two, and a branch between those could not be predicted.
      int tens = (int) number / 10;
      bytes[size] = (byte) ('0' + tens);
      size += -tens >>> 31;
      bytes[size++] = (byte) ('0' + (int) number - 10 * tens);
    } else {
      for (long rest = number; rest > 0; rest /= 10) {
        size++;
      }
      int at = size;
      for (long rest = number; rest > 0; rest /= 10) {
        bytes[--at] = (byte) ('0' + rest % 10);
      }
    }
    bytes[size++] = ',';
  }

  private void reserve(int more) {
    if (size + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, size + more));
    }
  }
}
