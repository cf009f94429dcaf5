package games.domino.cli.console;

import static java.nio.charset.CodingErrorAction.REPLACE;
import static java.nio.charset.StandardCharsets.UTF_8;

import games.domino.sim.internal.text.Text;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;

/** Passes UTF-8 on with a space for each character that a terminal would act on. */
public final class ControlFilter extends FilterOutputStream {
  private final CharsetDecoder decoder = UTF_8.newDecoder().onMalformedInput(REPLACE);

  /** Between writes, the start of a character whose other bytes are yet to come. */
  private ByteBuffer unread = ByteBuffer.allocate(0);

  public ControlFilter(OutputStream out) {
    super(out);
  }

  @Override
  public void write(int next) throws IOException {
    write(new byte[] {(byte) next}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    unread =
        ByteBuffer.allocate(unread.remaining() + length).put(unread).put(bytes, offset, length);
    CharBuffer text = CharBuffer.allocate(unread.capacity());
    decoder.decode(unread.flip(), text, false);
    out.write(Text.harmless(text.flip().toString()).getBytes(UTF_8));
  }

  /** A bot that closes {@code System.out} must not silence the run. */
  @Override
  public void close() throws IOException {
    flush();
  }
}
