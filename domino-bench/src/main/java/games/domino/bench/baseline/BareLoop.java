package games.domino.bench.baseline;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Random rounds of {@code draw} with none of the library: mutable masks, no checks, no history and
 * no other rules. It is here to be measured against, and nothing else may use it.
 */
public final class BareLoop {
  private static final int TILES = 28;
  private static final int HAND = 7;

  /** Tiles are numbered by their right to open, so the hand with the larger mask opens. */
  private static final int[] PIPS = new int[TILES];

  private static final int[] HIGH_HALF = new int[TILES];
  private static final int[] TILES_SHOWING = new int[7];

  static {
    int tile = 0;
    for (int pips = 1; pips <= 11; pips++) {
      for (int high = pips / 2 + 1; high <= Math.min(pips, 6); high++) {
        define(tile++, pips - high, high);
      }
    }
    for (int value = 0; value <= 6; value++) {
      define(tile++, value, value);
    }
  }

  private final SplittableRandom random = new SplittableRandom(1);
  private final int[] deck = new int[TILES];

  private BareLoop() {
    Arrays.setAll(deck, tile -> 1 << tile);
  }

  private static void define(int tile, int low, int high) {
    PIPS[tile] = low + high;
    HIGH_HALF[tile] = high;
    TILES_SHOWING[low] |= 1 << tile;
    TILES_SHOWING[high] |= 1 << tile;
  }

  /**
   * Plays the given number of games, and prints the seconds taken and the opener's share of wins.
   */
  public static void main(String[] args) {
    int games = Integer.parseInt(args[0]);
    long start = System.nanoTime();
    double share = openerShare(games);
    System.out.println((System.nanoTime() - start) / 1e9 + " " + share);
  }

  static double openerShare(int games) {
    BareLoop loop = new BareLoop();
    int won = 0;
    for (int game = 0; game < games; game++) {
      won += loop.openerWins() ? 1 : 0;
    }
    return (double) won / games;
  }

  private boolean openerWins() {
    shuffle();
    int one = dealt(0);
    int other = dealt(HAND);
    int opening = 31 - Integer.numberOfLeadingZeros(one | other);
    int idle = Math.max(one, other) & ~(1 << opening);
    int active = Math.min(one, other);
    int right = HIGH_HALF[opening];
    int left = PIPS[opening] - right;
    int top = 2 * HAND;
    boolean openerActive = false;
    boolean idlePassed = false;
    while (true) {
      int leftFits = active & TILES_SHOWING[left];
      int rightFits = active & TILES_SHOWING[right];
      if ((leftFits | rightFits) != 0) {
        // Left placements in the low half and right ones in the high half, to pick from at once.
        long moves = leftFits | ((long) rightFits << 32);
        for (int skip = below(Long.bitCount(moves)); skip > 0; skip--) {
          moves &= moves - 1;
        }
        int move = Long.numberOfTrailingZeros(moves);
        if (move < 32) {
          left = PIPS[move] - left;
        } else {
          right = PIPS[move - 32] - right;
        }
        active &= ~(1 << (move & 31));
        if (active == 0) {
          return openerActive;
        }
        idlePassed = false;
      } else if (top < TILES) {
        active |= deck[top++];
        continue;
      } else if (idlePassed) {
        int lead = weight(idle) - weight(active);
        return (openerActive ? lead : -lead) > 0;
      } else {
        idlePassed = true;
      }
      int next = idle;
      idle = active;
      active = next;
      openerActive = !openerActive;
    }
  }

  private void shuffle() {
    for (int size = TILES; size > 1; size--) {
      int picked = below(size);
      int tile = deck[picked];
      deck[picked] = deck[size - 1];
      deck[size - 1] = tile;
    }
  }

  private int dealt(int from) {
    int hand = 0;
    for (int i = from; i < from + HAND; i++) {
      hand |= deck[i];
    }
    return hand;
  }

  private static int weight(int hand) {
    int weight = 0;
    for (int rest = hand; rest != 0; rest &= rest - 1) {
      weight += PIPS[Integer.numberOfTrailingZeros(rest)];
    }
    return weight;
  }

  private int below(int bound) {
    return (int) (((random.nextLong() >>> 32) * bound) >>> 32);
  }
}
