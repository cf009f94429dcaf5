package games.domino.core.internal.layout;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.Tiles;

/**
 * Mexican Train. Train {@code s} is that of seat {@code s}, and the last is the Mexican train. A
 * "row" here is a {@code long} of four-bit digits, the first lowest.
 *
 * @param seats how many there are
 * @param values a row of what each train shows
 * @param offTable a row that counts, for each value, its tiles that are not on the table
 * @param openDoubles a row of the trains that end in an open double, oldest first, each plus 1
 * @param markers a bit for each train with a marker
 * @param started a bit for each train with a tile
 * @param firstTurns a bit for each seat that may still lay a chain
 */
@Immutable
public record TrainLayout(
    int seats,
    long values,
    long offTable,
    long openDoubles,
    int markers,
    int started,
    int firstTurns)
    implements Layout {
  private static final int DIGIT_BITS = 4;
  private static final long ONES = 0x1111_1111_1111_1111L;

  public static TrainLayout around(int engine, int seats, int highestValue, boolean chain) {
    long offTable = ONES * (highestValue + 1) - unit(engine);
    int firstTurns = chain ? (1 << seats) - 1 : 0;
    return new TrainLayout(seats, ONES * engine, offTable, 0, 0, 0, firstTurns);
  }

  public boolean hasMarker(int train) {
    return has(markers, train);
  }

  public boolean endsInOpenDouble(int train) {
    for (long rest = openDoubles; rest != 0; rest >>>= DIGIT_BITS) {
      if (digit(rest, 0) == train + 1) {
        return true;
      }
    }
    return false;
  }

  @Override
  public long places() {
    return ((2L << seats) - 1) << Moves.FIRST_ARM;
  }

  @Override
  public long playable(int seat) {
    long trains;
    if (isFirstTurn(seat)) {
      trains = 1L << seat;
    } else if (openDoubles != 0) {
      trains = 1L << (digit(openDoubles, 0) - 1); // The oldest must be covered.
    } else {
      trains = (1L << seat) | (1L << seats) | markers;
    }
    return trains << Moves.FIRST_ARM;
  }

  @Override
  public int value(int place) {
    return digit(values, place - Moves.FIRST_ARM);
  }

  @Override
  public TrainLayout after(int seat, int move) {
    if (Moves.placesTile(move)) {
      return place(seat, Moves.tile(move), Moves.place(move) - Moves.FIRST_ARM);
    }
    if (move == Moves.DRAW) {
      return this;
    }
    int newMarkers = mayStop(seat) ? markers : markers | (1 << seat);
    return new TrainLayout(
        seats, values, offTable, openDoubles, newMarkers, started, firstTurns & ~(1 << seat));
  }

  private TrainLayout place(int seat, int tile, int train) {
    int low = Tiles.low(tile);
    int high = Tiles.high(tile);
    long newValues = values ^ (unit(train) * (low ^ high));
    long newOffTable = offTable - (unit(low) | unit(high));
    long open = 0;
    int count = 0;
    for (long rest = openDoubles; rest != 0; rest >>>= DIGIT_BITS) {
      int other = digit(rest, 0) - 1;
      if (other != train && digit(newOffTable, digit(values, other)) > 0) {
        open |= unit(count++) * (other + 1);
      }
    }
    if (low == high && digit(newOffTable, low) > 0) {
      open |= unit(count) * (train + 1);
    }
    int newMarkers = markers & ~((1 << seat) & (1 << train));
    return new TrainLayout(
        seats, newValues, newOffTable, open, newMarkers, started | (1 << train), firstTurns);
  }

  @Override
  public boolean keepsTurn(int seat, int move) {
    return isFirstTurn(seat) || endsInOpenDouble(Moves.place(move) - Moves.FIRST_ARM);
  }

  @Override
  public boolean isFirstTurn(int seat) {
    return has(firstTurns, seat);
  }

  @Override
  public boolean mayStop(int seat) {
    return has(firstTurns & started, seat) && !endsInOpenDouble(seat);
  }

  /** A new marker opens a train that the others have not been offered, so the count restarts. */
  @Override
  public int countPass(int seat, int passes) {
    if (isFirstTurn(seat)) {
      return 0;
    }
    return hasMarker(seat) ? passes + 1 : 1;
  }

  private static boolean has(int bits, int n) {
    return (bits >> n & 1) != 0;
  }

  private static int digit(long row, int n) {
    return (int) (row >>> (DIGIT_BITS * n)) & ((1 << DIGIT_BITS) - 1);
  }

  private static long unit(int n) {
    return 1L << (DIGIT_BITS * n);
  }
}
