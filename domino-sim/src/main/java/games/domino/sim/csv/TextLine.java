package games.domino.sim.csv;

import com.google.common.base.CharMatcher;

/**
 * One line of a file, without its line end or a byte order mark.
 *
 * @param number from 1
 * @param ended whether it had a line end
 */
record TextLine(String text, long number, boolean ended) {
  private static final CharMatcher BYTE_ORDER_MARK = CharMatcher.is('\uFEFF');

  TextLine {
    text = BYTE_ORDER_MARK.trimLeadingFrom(text);
  }

  /** What stands before the start of another file, at this index. */
  TextLine before(int index) {
    return new TextLine(BYTE_ORDER_MARK.trimTrailingFrom(text.substring(0, index)), number, false);
  }

  /**
   * Whether some cell, under any separator, has a digit and no letter. Every row has one, a number
   * or a deal, whatever its entrants are called.
   */
  boolean hasFigures() {
    boolean digit = false;
    boolean letter = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Header.SEPARATORS.indexOf(c) < 0) {
        digit |= Character.isDigit(c);
        letter |= Character.isLetter(c);
      } else if (digit && !letter) {
        return true;
      } else {
        digit = false;
        letter = false;
      }
    }
    return digit && !letter;
  }
}
