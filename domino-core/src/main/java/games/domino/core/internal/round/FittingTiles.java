package games.domino.core.internal.round;

import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.layout.Ends;

/**
 * The ways to place a packed hand's tiles on a line that has been opened. If there is none, the one
 * move is a pass, which the caller turns into a draw while it can.
 *
 * <p>An instance is for a line of two ends. Positions call the static methods, which know the
 * spinner's ends too: making an instance slows their moves, even if it never escapes.
 *
 * @param left the tiles that fit the left end
 * @param right those that fit the right end
 */
record FittingTiles(long left, long right) implements LegalMoves {
  @Override
  public int moveCount() {
    return Math.max(Long.bitCount(left) + Long.bitCount(right), 1);
  }

  @Override
  public int move(int n) {
    return any() ? placement(n) : Moves.PASS;
  }

  boolean any() {
    return (left | right) != 0;
  }

  int placement(int n) {
    return placementOf(left, right, Moves.LEFT, n);
  }

  static boolean any(long hand, int ends) {
    return (hand & Ends.fitting(ends)) != 0;
  }

  static int moveCount(long hand, int ends) {
    int count = countOnPair(hand, ends, Moves.LEFT);
    if (Ends.isOpen(ends, Moves.UP)) {
      count += countOnPair(hand, ends, Moves.UP);
    }
    return Math.max(count, 1);
  }

  /** Move number {@code n}, if {@link #any} tile fits. */
  static int placement(long hand, int ends, int n) {
    int onLine = countOnPair(hand, ends, Moves.LEFT);
    return n < onLine
        ? placementOnPair(hand, ends, Moves.LEFT, n)
        : placementOnPair(hand, ends, Moves.UP, n - onLine);
  }

  /** The number of moves on an end and the one opposite. */
  private static int countOnPair(long hand, int ends, int end) {
    return Long.bitCount(hand & Ends.fitting(ends, end))
        + Long.bitCount(hand & Ends.fitting(ends, end + 1));
  }

  private static int placementOnPair(long hand, int ends, int end, int n) {
    long first = hand & Ends.fitting(ends, end);
    return placementOf(first, hand & Ends.fitting(ends, end + 1), end, n);
  }

  private static int placementOf(long first, long second, int end, int n) {
    long onFirst = Long.bitCount(first);
    // All ones for the first end. A branch on the end could not be predicted.
    long isFirst = (n - onFirst) >> 63;
    int tile = Tiles.nth(second ^ ((first ^ second) & isFirst), n - onFirst + (onFirst & isFirst));
    return Moves.placement(tile, end + 1 + (int) isFirst);
  }
}
