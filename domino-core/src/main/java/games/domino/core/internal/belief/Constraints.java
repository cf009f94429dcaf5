package games.domino.core.internal.belief;

import games.domino.core.internal.bits.Hands;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.round.Dealt;
import games.domino.core.internal.round.Start;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * A deal as a set of bins to fill, each with the tiles that it may hold. The first bins are the
 * dealt hands; each of the others is the places in the boneyard that allow the same tiles. Every
 * way to fill the bins stands for equally many deals, so a uniform filling gives a uniform deal.
 */
final class Constraints {
  private final int players;
  private final int redeal;
  private final int bins;
  private final TileSet[] allowed;
  private final int[] sizes;

  /** The places of the boneyard, bin by bin. */
  private final int[] places;

  /** For each bin, the tiles that can be nowhere else. */
  private Hands fixed;

  private TileSet loose;

  /** Takes the tiles allowed in each dealt hand, and then in each place of the boneyard. */
  Constraints(Start start, TileSet[] allowedByPart) {
    players = start.variant().players();
    redeal = start.redeal();
    allowed = allowedByPart.clone();
    sizes = new int[allowed.length];
    for (int seat = 0; seat < players; seat++) {
      sizes[seat] = start.handSize(seat);
    }
    int[] binOfPlace = new int[allowed.length - players];
    int count = players;
    for (int place = 0; place < binOfPlace.length; place++) {
      TileSet tiles = allowedByPart[players + place];
      int bin = players;
      while (bin < count && !allowed[bin].equals(tiles)) {
        bin++;
      }
      count = Math.max(count, bin + 1);
      allowed[bin] = tiles;
      sizes[bin]++;
      binOfPlace[place] = bin;
    }
    bins = count;
    places = new int[binOfPlace.length];
    for (int bin = players, n = 0; bin < bins; bin++) {
      for (int place = 0; place < places.length; place++) {
        if (binOfPlace[place] == bin) {
          places[n++] = place;
        }
      }
    }
    fixed = Hands.of(bins, bin -> TileSet.EMPTY);
    loose = start.tiles();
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
  TileSet looseTiles() {
    return loose;
  }

  /** The fewest loose tiles that any open bin allows; at least 1. */
  int fewestChoices() {
    int fewest = Integer.MAX_VALUE;
    for (int bin : openBins()) {
      fewest = Math.min(fewest, allowed[bin].and(loose).size());
    }
    return Math.max(fewest, 1);
  }

  boolean allows(int bin, int tile) {
    return allowed[bin].contains(tile);
  }

  int room(int bin) {
    return sizes[bin] - fixed.get(bin).size();
  }

  boolean limitsDoubles() {
    return redeal > 0;
  }

  /** How many more doubles a bin may take under the redeal rule. */
  int roomForDoubles(int bin) {
    return redeal > 0 && bin < players
        ? redeal - 1 - fixed.get(bin).and(TileSet.DOUBLES).size()
        : room(bin);
  }

  /** One of the deals that come of putting each loose tile in the bin that stands beside it. */
  Dealt deal(int[] tiles, int[] binOfEach, RandomGenerator random) {
    Hands filling = fixed.with(tiles, n -> binOfEach[n]);
    byte[] boneyard = new byte[places.length];
    for (int bin = players, first = 0; bin < bins; first += sizes[bin++]) {
      TileSet rest = filling.get(bin);
      long word = rest.packed();
      int firstWide = Long.bitCount(word);
      for (int n = 0; n < sizes[bin]; n++, word &= word - 1) {
        word = n == firstWide ? rest.wide() : word;
        // The inside-out form of Fisher and Yates's shuffle, over this bin's places.
        int other = places[first + random.nextInt(n + 1)];
        boneyard[places[first + n]] = boneyard[other];
        boneyard[other] = (byte) (Tiles.first(word) + (n < firstWide ? 0 : Long.SIZE));
      }
    }
    return new Dealt(Hands.of(players, filling::get), boneyard);
  }

  private void fixForcedTiles() {
    TileSet before = TileSet.EMPTY;
    while (!loose.equals(before)) {
      before = loose;
      int[] open = openBins();
      TileSet once = TileSet.EMPTY;
      TileSet twice = TileSet.EMPTY;
      for (int bin : open) {
        twice = twice.or(once.and(allowed[bin]));
        once = once.or(allowed[bin]);
      }
      for (int bin : open) {
        TileSet candidates = loose.and(allowed[bin]);
        TileSet forced = candidates.size() == room(bin) ? candidates : candidates.minus(twice);
        // If no deal fits there may be too many. They stay loose, and find no place later.
        if (forced.size() <= room(bin)
            && forced.and(TileSet.DOUBLES).size() <= roomForDoubles(bin)) {
          fixed = fixed.with(forced.toArray(), n -> bin);
          loose = loose.minus(forced);
        }
      }
    }
  }
}
