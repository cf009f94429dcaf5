package games.domino.sim.internal.resultfile;

import games.domino.sim.internal.text.Text;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** Rows on their way to something that can only be written to, and so cannot be resumed. */
public final class ResultStream implements ResultOutput {
  private final String name;
  private final OutputStream out;
  private byte[] unwrittenHeader;

  ResultStream(String name, OutputStream out, byte[] header) {
    this.name = name;
    this.out = out;
    unwrittenHeader = header.clone();
  }

  /** Writes to a stream that stays the caller's to close. */
  public static ResultStream leavingOpen(OutputStream out, byte[] header) {
    return new ResultStream("the rows", CloseShieldOutputStream.wrap(out), header);
  }

  @Override
  public void append(RowBuffer rows) throws IOException {
    try {
      out.write(unwrittenHeader);
      unwrittenHeader = new byte[0];
      rows.writeTo(out);
      out.flush();
    } catch (IOException e) {
      throw new IOException("cannot write " + name + ": " + Text.reason(e), e);
    }
  }

  @Override
  public boolean isResumable() {
    return false;
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
