package games.domino.sim.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;

/**
 * Reads UTF-8, and any byte that is not valid UTF-8 as Windows-1252. Deciding byte by byte needs no
 * look ahead, though the first accent may come millions of rows into a file.
 */
final class Utf8OrWindowsReader extends Reader {
  private static final int BUFFER = 1 << 15;

  private final InputStream in;
  private final CharsetDecoder utf8 = UTF_8.newDecoder();
  private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER);
  private final CharBuffer chars = CharBuffer.allocate(BUFFER).flip();

  Utf8OrWindowsReader(InputStream in) {
    this.in = in;
  }

  @Override
  public int read(char[] target, int offset, int length) throws IOException {
    while (!chars.hasRemaining()) {
      if (!decodeMore() && !chars.hasRemaining()) {
        return -1;
      }
    }
    int count = Math.min(length, chars.remaining());
    chars.get(target, offset, count);
    return count;
  }

  private boolean decodeMore() throws IOException {
    int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
    bytes.position(bytes.position() + Math.max(count, 0)).flip();
    chars.clear();
    while (utf8.reset().decode(bytes, chars, count < 0).isError()) {
      chars.put(new String(new byte[] {bytes.get()}, Charset.forName("windows-1252")));
    }
    bytes.compact();
    chars.flip();
    return count >= 0;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
