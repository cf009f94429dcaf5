package games.domino.core.internal.layout;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.Tiles;
import java.util.Arrays;

/**
 * Chicken Foot: every double splits its arm in three, and bare arms are filled first, in order.
 *
 * @param values what each arm shows. Nobody may change the array.
 * @param bare the places that have no tile since their double
 */
@Immutable
@SuppressWarnings({"Immutable", "ArrayRecordComponent"}) // It is copied before it is written.
public record FootLayout(byte[] values, long bare) implements Layout {
  /** The arms that a double adds to the one that it lies on. */
  public static final int NEW_TOES = 2;

  public static FootLayout around(int engine, int toes) {
    byte[] values = new byte[toes];
    Arrays.fill(values, (byte) engine);
    return new FootLayout(values, firstArms(toes));
  }

  @Override
  public long places() {
    return firstArms(values.length);
  }

  @Override
  public long playable(int seat) {
    return bare == 0 ? places() : Long.lowestOneBit(bare);
  }

  @Override
  public int value(int place) {
    return values[place - Moves.FIRST_ARM];
  }

  @Override
  public Layout after(int seat, int move) {
    if (!Moves.placesTile(move)) {
      return this;
    }
    int place = Moves.place(move);
    int tile = Moves.tile(move);
    if (Tiles.isDouble(tile)) {
      byte[] more = Arrays.copyOf(values, values.length + NEW_TOES);
      Arrays.fill(more, values.length, more.length, (byte) value(place));
      return new FootLayout(more, (1L << place) | (firstArms(more.length) ^ places()));
    }
    byte[] changed = values.clone();
    changed[place - Moves.FIRST_ARM] = (byte) (Tiles.pips(tile) - value(place));
    return new FootLayout(changed, bare & ~(1L << place));
  }

  private static long firstArms(int arms) {
    return ((1L << arms) - 1) << Moves.FIRST_ARM;
  }
}
