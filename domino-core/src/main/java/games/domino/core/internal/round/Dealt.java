package games.domino.core.internal.round;

import com.google.common.primitives.Bytes;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.bits.Hands;
import java.util.random.RandomGenerator;

/** Where the tiles lie before the first move: the hands, and the boneyard in order. */
@Immutable
public final class Dealt {
  private final Hands hands;

  /** The boneyard is this row from {@link #top} on, which saves a shuffle a copy. */
  @SuppressWarnings("Immutable") // Never written after construction.
  private final byte[] row;

  private final int top;

  /** Takes the array over: the caller must not change it afterwards. */
  public Dealt(Hands hands, byte[] boneyard) {
    this(hands, boneyard, 0);
  }

  private Dealt(Hands hands, byte[] row, int top) {
    this.hands = hands;
    this.row = row;
    this.top = top;
  }

  /** The shuffle of docs/formats.md. Stored seeds depend on every step of it. */
  public static Dealt shuffle(Variant variant, RandomGenerator random) {
    while (true) {
      byte[] tiles = variant.tilesInOrder().clone();
      shuffle(tiles, random);
      Hands hands = Hands.take(tiles, variant.players(), variant.handSize());
      if (!variant.forcesRedeal(hands)) {
        return new Dealt(hands, tiles, variant.players() * variant.handSize());
      }
    }
  }

  /** Fisher and Yates's shuffle, in place. */
  public static void shuffle(byte[] tiles, RandomGenerator random) {
    for (int i = tiles.length - 1; i > 0; i--) {
      int j = random.nextInt(i + 1);
      byte swapped = tiles[i];
      tiles[i] = tiles[j];
      tiles[j] = swapped;
    }
  }

  public Hands hands() {
    return hands;
  }

  public int boneyardSize() {
    return row.length - top;
  }

  /** The tile that draw number {@code n}, from 0, takes. */
  public int boneyardTile(int n) {
    return row[top + n];
  }

  /** Sets a tile aside. A hand that held it gets the boneyard's first tile instead. */
  Dealt without(int tile) {
    if (hands.all().contains(tile)) {
      int seat = hands.holderOf(tile);
      return new Dealt(hands.toggle(seat, tile).toggle(seat, row[top]), row, top + 1);
    }
    byte[] rest = new byte[boneyardSize() - 1];
    for (int from = top, to = 0; to < rest.length; from++) {
      if (row[from] != tile) {
        rest[to++] = row[from];
      }
    }
    return new Dealt(hands, rest);
  }

  /** Puts a tile that was set aside at the bottom of the boneyard. */
  Dealt with(int tile) {
    return new Dealt(hands, Bytes.concat(row, new byte[] {(byte) tile}), top);
  }
}
