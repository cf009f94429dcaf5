package games.domino.core.internal.belief;

import games.domino.core.internal.bits.SplitMix64;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.round.Dealt;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The open bins of some constraints as one row of slots, each for one loose tile. */
final class Slots {
  private static final int EMPTY = -1;

  private final Constraints constraints;
  private final int[] binOfSlot;
  private final int[][] slotsOfTile = new int[Tiles.LIMIT][];

  Slots(Constraints constraints) {
    this.constraints = constraints;
    int[] tiles = constraints.looseTiles().toArray();
    binOfSlot = new int[tiles.length];
    int filled = 0;
    for (int bin : constraints.openBins()) {
      Arrays.fill(binOfSlot, filled, filled + constraints.room(bin), bin);
      filled += constraints.room(bin);
    }
    int[] found = new int[tiles.length];
    for (int tile : tiles) {
      int count = 0;
      for (int slot = 0; slot < binOfSlot.length; slot++) {
        found[count] = slot;
        count += constraints.allows(binOfSlot[slot], tile) ? 1 : 0;
      }
      slotsOfTile[tile] = Arrays.copyOf(found, count);
    }
  }

  /** Some deal that meets the constraints; null if none does. */
  static @Nullable Dealt anyDeal(Constraints constraints) {
    Slots slots = new Slots(constraints);
    int[] row = slots.anyRow();
    return row == null ? null : slots.deal(row, new SplitMix64(0));
  }

  /** The slots that allow a loose tile. The caller must not change them. */
  int[] allowing(int tile) {
    return slotsOfTile[tile];
  }

  /** A tile for each slot, by bipartite matching; null if the tiles cannot all be placed. */
  int @Nullable [] anyRow() {
    int[] row = new int[binOfSlot.length];
    Arrays.fill(row, EMPTY);
    for (int tile : constraints.looseTiles().toArray()) {
      if (!takeFreeSlot(tile, row) && !makeRoomFor(tile, row, new boolean[row.length])) {
        return null;
      }
    }
    return row;
  }

  Dealt deal(int[] row, RandomGenerator random) {
    return constraints.deal(row, binOfSlot, random);
  }

  boolean forcesRedeal(int[] row) {
    int doubles = 0;
    for (int slot = 0; constraints.limitsDoubles() && slot < row.length; slot++) {
      boolean sameBin = slot > 0 && binOfSlot[slot] == binOfSlot[slot - 1];
      doubles = (sameBin ? doubles : 0) + (Tiles.isDouble(row[slot]) ? 1 : 0);
      if (doubles > constraints.roomForDoubles(binOfSlot[slot])) {
        return true;
      }
    }
    return false;
  }

  private boolean takeFreeSlot(int tile, int[] row) {
    for (int slot : slotsOfTile[tile]) {
      if (row[slot] == EMPTY && !bars(slot, tile)) {
        row[slot] = tile;
        return true;
      }
    }
    return false;
  }

  /** Kuhn's augmenting path. */
  private boolean makeRoomFor(int tile, int[] row, boolean[] tried) {
    for (int slot : slotsOfTile[tile]) {
      if (!tried[slot] && !bars(slot, tile)) {
        tried[slot] = true;
        if (row[slot] == EMPTY || makeRoomFor(row[slot], row, tried)) {
          row[slot] = tile;
          return true;
        }
      }
    }
    return false;
  }

  /** Doubles keep to a bin's first slots, as many as it may take. */
  private boolean bars(int slot, int tile) {
    if (!Tiles.isDouble(tile)) {
      return false;
    }
    int earlier = slot - constraints.roomForDoubles(binOfSlot[slot]);
    return earlier >= 0 && binOfSlot[earlier] == binOfSlot[slot];
  }
}
