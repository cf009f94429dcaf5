package games.domino.core.internal.round;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.bits.Hands;

/**
 * The tiles and points that have come to each seat in a round. Most moves add none, so positions
 * share it. Tiles are left out in a game of two seats.
 *
 * @param oddSeats the tiles dealt to or drawn by seats 1 and 3
 * @param highSeats the same for seats 2 and 3, so that the two masks spell a tile's seat
 * @param points those scored in play, {@link #POINT_BITS} bits a side
 */
@Immutable
record TilesAndPoints(long oddSeats, long highSeats, long points) {
  private static final int POINT_BITS = 16;

  private static final TilesAndPoints NONE = new TilesAndPoints(0, 0, 0);

  static TilesAndPoints of(Hands hands) {
    TilesAndPoints gains = NONE;
    for (int seat = 1; hands.seats() > 2 && seat < hands.seats(); seat++) {
      gains = gains.withTiles(seat, hands.get(seat).packed());
    }
    return gains;
  }

  /** Those of some held tiles that belong to a seat. */
  long share(long held, int seat) {
    return held & ~(oddSeats ^ allIfOdd(seat)) & ~(highSeats ^ allIfOdd(seat >> 1));
  }

  int points(int side) {
    return (int) (points >>> (POINT_BITS * side)) & ((1 << POINT_BITS) - 1);
  }

  TilesAndPoints withTiles(int seat, long tiles) {
    long odd = oddSeats | (tiles & allIfOdd(seat));
    long high = highSeats | (tiles & allIfOdd(seat >> 1));
    return new TilesAndPoints(odd, high, points);
  }

  TilesAndPoints withPoints(int side, int scored) {
    long added = (long) scored << (POINT_BITS * side);
    return added == 0 ? this : new TilesAndPoints(oddSeats, highSeats, points + added);
  }

  private static long allIfOdd(int number) {
    return -(number & 1L);
  }
}
