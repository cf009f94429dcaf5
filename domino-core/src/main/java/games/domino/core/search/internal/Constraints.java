package games.domino.core.search.internal;

import games.domino.core.internal.Dealt;
import games.domino.core.internal.Tiles;
import games.domino.core.internal.Variant;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * A deal as a set of bins to fill, each with the tiles that it may hold. The first bins are the
 * dealt hands; each of the others is the places in the boneyard that allow the same tiles. Every
 * way to fill the bins stands for equally many deals, so a uniform filling gives a uniform deal.
 */
final class Constraints {
  private final Variant variant;
  private final int bins;
  private final long[] allowed;
  private final int[] sizes;
  private final int[] binOfPlace;

  /** For each bin, the tiles that can be nowhere else. */
  private final long[] fixed;

  private long loose;

  /** Takes the tiles allowed in each dealt hand, and then in each place of the boneyard. */
  Constraints(Variant variant, long[] allowedByPart) {
    int players = variant.players();
    this.variant = variant;
    allowed = Arrays.copyOf(allowedByPart, allowedByPart.length);
    sizes = new int[allowed.length];
    Arrays.fill(sizes, 0, players, variant.handSize());
    binOfPlace = new int[variant.boneyardSize()];
    int count = players;
    for (int place = 0; place < binOfPlace.length; place++) {
      long tiles = allowedByPart[players + place];
      int bin = players;
      while (bin < count && allowed[bin] != tiles) {
        bin++;
      }
      count = Math.max(count, bin + 1);
      allowed[bin] = tiles;
      sizes[bin]++;
      binOfPlace[place] = bin;
    }
    bins = count;
    fixed = new long[bins];
    loose = variant.tiles();
    fixForcedTiles();
  }

  /** The bins that have room once the forced tiles are in. */
  int[] openBins() {
    int[] open = new int[bins];
    int count = 0;
    for (int bin = 0; bin < bins; bin++) {
      if (room(bin) > 0) {
        open[count++] = bin;
      }
    }
    return Arrays.copyOf(open, count);
  }

  /** The tiles that are still to be put in the open bins. */
  long looseTiles() {
    return loose;
  }

  long allowed(int bin) {
    return allowed[bin];
  }

  int room(int bin) {
    return sizes[bin] - Long.bitCount(fixed[bin]);
  }

  /** How many more doubles a bin may take under the redeal rule; negative if it has too many. */
  int roomForDoubles(int bin) {
    return variant.redeal() > 0 && bin < variant.players()
        ? variant.redeal() - 1 - Long.bitCount(fixed[bin] & Tiles.DOUBLES)
        : room(bin);
  }

  /** A new filling that holds the forced tiles alone, as a mask for each bin. */
  long[] forcedFilling() {
    return fixed.clone();
  }

  /** One of the deals that a complete filling stands for. */
  Dealt deal(long[] filling, RandomGenerator random) {
    byte[] boneyard = new byte[binOfPlace.length];
    int[] places = new int[binOfPlace.length];
    for (int bin = variant.players(); bin < bins; bin++) {
      long rest = filling[bin];
      for (int place = 0, n = 0; rest != 0; place++) {
        if (binOfPlace[place] == bin) {
          // The inside-out form of Fisher and Yates's shuffle, over this bin's places.
          places[n++] = place;
          int other = places[random.nextInt(n)];
          boneyard[place] = boneyard[other];
          boneyard[other] = (byte) Tiles.first(rest);
          rest &= rest - 1;
        }
      }
    }
    return new Dealt(Arrays.copyOf(filling, variant.players()), boneyard);
  }

  private void fixForcedTiles() {
    long before = 0;
    while (loose != before) {
      before = loose;
      long once = 0;
      long twice = 0;
      for (int bin : openBins()) {
        twice |= once & allowed[bin];
        once |= allowed[bin];
      }
      for (int bin : openBins()) {
        long candidates = loose & allowed[bin];
        long forced = Long.bitCount(candidates) == room(bin) ? candidates : candidates & ~twice;
        // In a case without any deal there may be too many; the count of its deals then finds none.
        if (Long.bitCount(forced) <= room(bin)
            && Long.bitCount(forced & Tiles.DOUBLES) <= roomForDoubles(bin)) {
          fixed[bin] |= forced;
          loose &= ~forced;
        }
      }
    }
  }
}
