package games.domino.core.internal;

import com.google.errorprone.annotations.Immutable;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Where the tiles lie before the first move: a mask for each seat, and the boneyard in order. */
@Immutable
@SuppressWarnings("Immutable") // The arrays are never written after construction.
public final class Dealt {
  private static final byte[] DOUBLE_SIX = inOrder(Tiles.set(6));
  private static final byte[] DOUBLE_NINE = inOrder(Tiles.set(9));

  private final long[] hands;
  private final byte[] boneyard;

  /** Takes the arrays over: the caller must not change them afterwards. */
  public Dealt(long[] hands, byte[] boneyard) {
    this.hands = hands;
    this.boneyard = boneyard;
  }

  /** The shuffle of docs/formats.md. Stored seeds depend on every step of it. */
  public static Dealt shuffle(Variant variant, RandomGenerator random) {
    byte[] sorted = Long.bitCount(variant.tiles()) == Tiles.COUNT ? DOUBLE_NINE : DOUBLE_SIX;
    while (true) {
      byte[] tiles = sorted.clone();
      for (int i = tiles.length - 1; i > 0; i--) {
        int j = random.nextInt(i + 1);
        byte swapped = tiles[i];
        tiles[i] = tiles[j];
        tiles[j] = swapped;
      }
      long[] hands = new long[variant.players()];
      int next = 0;
      boolean accepted = true;
      for (int seat = 0; seat < hands.length; seat++) {
        long hand = 0;
        for (int i = 0; i < variant.handSize(); i++) {
          hand |= Tiles.bit(tiles[next++]);
        }
        hands[seat] = hand;
        accepted &= !variant.forcesRedeal(hand);
      }
      if (accepted) {
        return new Dealt(hands, Arrays.copyOfRange(tiles, next, tiles.length));
      }
    }
  }

  public int seats() {
    return hands.length;
  }

  /** A seat's tiles; none for a seat that this table does not have. */
  public long hand(int seat) {
    return seat < hands.length ? hands[seat] : 0;
  }

  /** The tiles in all hands. */
  public long held() {
    return hand(0) | hand(1) | hand(2) | hand(3);
  }

  public int boneyardSize() {
    return boneyard.length;
  }

  /** The tile that draw number {@code n}, from 0, takes. */
  public int boneyardTile(int n) {
    return boneyard[n];
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Dealt that
        && Arrays.equals(hands, that.hands)
        && Arrays.equals(boneyard, that.boneyard);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(hands) + Arrays.hashCode(boneyard);
  }

  private static byte[] inOrder(long set) {
    byte[] tiles = new byte[Long.bitCount(set)];
    for (int i = 0; i < tiles.length; i++) {
      tiles[i] = (byte) Tiles.nth(set, i);
    }
    return tiles;
  }
}
