package games.domino.core.internal.belief;

import com.google.common.primitives.Ints;
import games.domino.core.internal.bits.SplitMix64;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.round.Dealt;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * Samples exactly, by first counting the ways to fill the bins. Tiles go in one at a time, and the
 * number of ways to finish depends only on how many each bin has taken: that is a state, written as
 * a mixed-radix number. Doubles go first, so that a state also shows when the redeal rule bites.
 */
final class CountingSampler implements DealSampler {
  /** Three times what any view of a packed position needs while no other seat has drawn. */
  private static final int MAX_STATES = 1 << 16;

  private static final double UNKNOWN = -1;

  private final Constraints constraints;
  private final int[] bins;
  private final int[] strides;
  private final int[] tiles;

  /** For each tile and bin, how full the bin must not yet be if it is to take the tile. */
  private final int[][] limits;

  private final double[] ways;

  CountingSampler(Constraints constraints) {
    this.constraints = constraints;
    bins = constraints.openBins();
    strides = new int[bins.length];
    int states = 1;
    for (int b = 0; b < bins.length; b++) {
      strides[b] = states;
      states *= constraints.room(bins[b]) + 1;
    }
    TileSet loose = constraints.looseTiles();
    tiles =
        Ints.concat(loose.and(TileSet.DOUBLES).toArray(), loose.minus(TileSet.DOUBLES).toArray());
    limits = new int[tiles.length][bins.length];
    for (int t = 0; t < tiles.length; t++) {
      for (int b = 0; b < bins.length; b++) {
        limits[t][b] = limit(tiles[t], bins[b]);
      }
    }
    ways = new double[states];
    Arrays.fill(ways, UNKNOWN);
    ways[states - 1] = 1;
    countFrom(0, 0, new int[bins.length]);
  }

  static boolean canCount(Constraints constraints) {
    double states = 1;
    for (int bin : constraints.openBins()) {
      states *= constraints.room(bin) + 1;
    }
    return states <= MAX_STATES;
  }

  @Override
  public Dealt sample(RandomGenerator random) {
    int[] binOfEach = new int[tiles.length];
    int[] taken = new int[bins.length];
    int state = 0;
    for (int t = 0; t < tiles.length; t++) {
      int[] limit = limits[t];
      // Below the sum that the loop repeats from the count, so it stops at a bin with some ways.
      double point = SplitMix64.fraction(random) * ways[state];
      double sum = 0;
      int chosen = 0;
      for (int b = 0; b < bins.length - 1; b++) {
        sum += taken[b] < limit[b] ? ways[state + strides[b]] : 0;
        chosen += sum <= point ? 1 : 0;
      }
      taken[chosen]++;
      state += strides[chosen];
      binOfEach[t] = bins[chosen];
    }
    return constraints.deal(tiles, binOfEach, random);
  }

  private int limit(int tile, int bin) {
    if (!constraints.allows(bin, tile)) {
      return 0;
    }
    int room = constraints.room(bin);
    return Tiles.isDouble(tile) ? Math.min(room, constraints.roomForDoubles(bin)) : room;
  }

  private double countFrom(int state, int t, int[] taken) {
    if (ways[state] == UNKNOWN) {
      double sum = 0;
      for (int b = 0; b < bins.length; b++) {
        if (taken[b] < limits[t][b]) {
          taken[b]++;
          sum += countFrom(state + strides[b], t + 1, taken);
          taken[b]--;
        }
      }
      ways[state] = sum;
    }
    return ways[state];
  }
}
