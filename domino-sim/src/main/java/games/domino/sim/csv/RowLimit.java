package games.domino.sim.csv;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;

/** Stops an endless line or an unclosed quote before it fills the heap. */
final class RowLimit extends FilterReader {
  /** Above the recording of the longest match that the rules allow. */
  static final int MAX_CHARS = 16_000_000;

  private long sinceRowStart;

  RowLimit(Reader in) {
    super(in);
  }

  void startRow() {
    sinceRowStart = 0;
  }

  @Override
  public int read(char[] target, int offset, int length) throws IOException {
    int count = super.read(target, offset, length);
    sinceRowStart += Math.max(count, 0);
    if (sinceRowStart > MAX_CHARS) {
      throw new IOException(
          "the row is longer than the limit of " + MAX_CHARS + " characters; is a quote unclosed?");
    }
    return count;
  }
}
