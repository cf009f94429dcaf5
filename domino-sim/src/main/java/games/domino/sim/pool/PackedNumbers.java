package games.domino.sim.pool;

import java.util.Arrays;

/** A growing list of numbers, in which those near zero take fewer bytes: seven bits in each. */
final class PackedNumbers {
  private static final int MORE = 0x80;

  private byte[] bytes = new byte[32];
  private int size;

  void add(long number) {
    long rest = (number << 1) ^ (number >> 63);
    for (; rest >>> 7 != 0; rest >>>= 7) {
      addByte(rest | MORE);
    }
    addByte(rest);
  }

  private void addByte(long bits) {
    if (size == bytes.length) {
      bytes = Arrays.copyOf(bytes, size + size / 8);
    }
    bytes[size++] = (byte) bits;
  }

  /** Reads from a {@link Reader#position} at which a number starts. */
  Reader from(int position) {
    return new Reader(position);
  }

  final class Reader {
    private int position;

    private Reader(int position) {
      this.position = position;
    }

    int position() {
      return position;
    }

    boolean hasNext() {
      return position < size;
    }

    long next() {
      long bits = 0;
      for (int shift = 0; ; shift += 7) {
        byte part = bytes[position++];
        bits |= (part & (MORE - 1L)) << shift;
        if ((part & MORE) == 0) {
          return (bits >>> 1) ^ -(bits & 1);
        }
      }
    }
  }
}
