package games.domino.sim.csv;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;

/**
 * Watches the text on its way to the parser. It stops an endless line or an unclosed quote before
 * that fills the heap, and notices a last line without a line end.
 */
final class LineWatch extends FilterReader {
  /** Above the recording of the longest match that the rules allow. */
  static final int MAX_CHARS = 16_000_000;

  private long sinceRowStart;
  private long lineEnds;
  private char last;
  private boolean atEnd;

  LineWatch(Reader in) {
    super(in);
  }

  void startRow() {
    sinceRowStart = 0;
  }

  /** Whether the text has stopped within this line, counted from 1. */
  boolean stoppedIn(long line) {
    return atEnd && lineEnds < line;
  }

  @Override
  public int read(char[] target, int offset, int length) throws IOException {
    int count = super.read(target, offset, length);
    atEnd = count < 0;
    for (int i = offset; i < offset + count; i++) {
      lineEnds += target[i] == '\r' || (target[i] == '\n' && last != '\r') ? 1 : 0;
      last = target[i];
    }
    sinceRowStart += Math.max(count, 0);
    if (sinceRowStart > MAX_CHARS) {
      throw new IOException(
          "the row is longer than the limit of " + MAX_CHARS + " characters; is a quote unclosed?");
    }
    return count;
  }
}
