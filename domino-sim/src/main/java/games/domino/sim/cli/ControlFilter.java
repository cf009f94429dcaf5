package games.domino.sim.cli;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** Passes UTF-8 on with a space for each character that a terminal would act on. */
final class ControlFilter extends FilterOutputStream {
  private static final boolean RETURN_ENDS_LINES = System.lineSeparator().contains("\r");
  private static final byte DELETE = 0x7F;

  /** U+0080 to U+009F are this byte and one below {@link #NO_BREAK_SPACE}. */
  private static final byte LATIN_1_LEAD = (byte) 0xC2;

  private static final byte NO_BREAK_SPACE = (byte) 0xA0;

  private byte previous;

  ControlFilter(OutputStream out) {
    super(out);
  }

  @Override
  public void write(int next) throws IOException {
    out.write(harmless((byte) next));
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    byte[] shown = Arrays.copyOfRange(bytes, offset, offset + length);
    for (int i = 0; i < length; i++) {
      shown[i] = harmless(shown[i]);
    }
    out.write(shown, 0, length);
  }

  private byte harmless(byte next) {
    boolean afterLead = previous == LATIN_1_LEAD;
    previous = next;
    if (next < 0) {
      return afterLead && next < NO_BREAK_SPACE ? NO_BREAK_SPACE : next;
    }
    boolean layout = next == '\n' || next == '\t' || (next == '\r' && RETURN_ENDS_LINES);
    return (next < ' ' && !layout) || next == DELETE ? (byte) ' ' : next;
  }

  /** A bot that closes {@code System.out} must not silence the run. */
  @Override
  public void close() throws IOException {
    flush();
  }
}
