package games.domino.core.internal.bits;

import com.google.errorprone.annotations.Immutable;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/** Each seat's tiles, in one flat array so that a move has little to copy. */
@Immutable
public final class Hands {
  /** A seat's packed tiles, then its wide ones. */
  @SuppressWarnings("Immutable") // Never written after construction.
  private final long[] words;

  private Hands(long[] words) {
    this.words = words;
  }

  public static Hands of(int seats, IntFunction<TileSet> handOfSeat) {
    long[] words = new long[2 * seats];
    for (int seat = 0; seat < seats; seat++) {
      TileSet hand = handOfSeat.apply(seat);
      words[2 * seat] = hand.packed();
      words[2 * seat + 1] = hand.wide();
    }
    return new Hands(words);
  }

  /** Hands of one size, taken in turn from the start of a row of tiles. */
  public static Hands take(byte[] tiles, int seats, int size) {
    long[] words = new long[2 * seats];
    for (int word = 0, next = 0; word < words.length; word += 2) {
      long all = 0;
      long wide = 0;
      // Counted by a shift, or the JIT compiler would unroll this short loop and make it slower.
      for (long left = 1L << size; left > 1; left >>= 1) {
        int tile = tiles[next++];
        all ^= Tiles.bit(tile);
        wide |= (long) (tile >> 6) << tile;
      }
      words[word] = all ^ wide;
      words[word + 1] = wide;
    }
    return new Hands(words);
  }

  public int seats() {
    return words.length / 2;
  }

  public TileSet get(int seat) {
    return new TileSet(words[2 * seat], words[2 * seat + 1]);
  }

  /** The tiles in all hands. */
  public TileSet all() {
    long packed = 0;
    long wide = 0;
    for (int word = 0; word < words.length; word += 2) {
      packed |= words[word];
      wide |= words[word + 1];
    }
    return new TileSet(packed, wide);
  }

  /** The seat that holds a tile, which one must. */
  public int holderOf(int tile) {
    int holder = 0;
    for (int seat = 1; seat < seats(); seat++) {
      holder += seat * Long.bitCount(words[wordOf(seat, tile)] & Tiles.bit(tile));
    }
    return holder;
  }

  /** These hands with a tile put into a seat's hand, or taken out if it is there. */
  public Hands toggle(int seat, int tile) {
    long[] changed = words.clone();
    changed[wordOf(seat, tile)] ^= Tiles.bit(tile);
    return new Hands(changed);
  }

  /** These hands with more tiles: tile number {@code n} goes to the seat that is named for it. */
  public Hands with(int[] tiles, IntUnaryOperator seatOfEach) {
    long[] more = words.clone();
    for (int n = 0; n < tiles.length; n++) {
      more[wordOf(seatOfEach.applyAsInt(n), tiles[n])] |= Tiles.bit(tiles[n]);
    }
    return new Hands(more);
  }

  private static int wordOf(int seat, int tile) {
    return 2 * seat + tile / Long.SIZE;
  }
}
