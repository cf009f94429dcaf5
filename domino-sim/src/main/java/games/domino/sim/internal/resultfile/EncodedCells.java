package games.domino.sim.internal.resultfile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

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
