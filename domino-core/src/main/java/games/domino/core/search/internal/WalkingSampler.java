package games.domino.core.search.internal;

import static com.google.common.base.Verify.verify;

import games.domino.core.internal.Dealt;
import games.domino.core.internal.Tiles;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Samples when there are too many cases to count, by a random walk from one consistent deal.
 *
 * <p>Each bin is a row of slots. A step lifts the tile out of a random slot and drops it in a
 * random slot that allows it, then does the same with the tile that was there, until the first slot
 * is filled again. The step back lifts the same tiles, so it is exactly as likely, and the walk
 * tends to the uniform distribution.
 */
final class WalkingSampler implements DealSampler {
  private static final int STEPS = 40;

  /** A step that has not closed after this many drops for each slot is taken back. */
  private static final int PATIENCE = 4;

  private static final int EMPTY = -1;

  private final Constraints constraints;
  private final int[] binOfSlot;
  private final int[][] slotsOfTile = new int[Tiles.COUNT][];

  /** The tile in each slot at the start of every walk. */
  private final int[] start;

  WalkingSampler(Constraints constraints) {
    this.constraints = constraints;
    binOfSlot =
        Arrays.stream(constraints.openBins())
            .flatMap(bin -> IntStream.range(0, constraints.room(bin)).map(n -> bin))
            .toArray();
    Arrays.setAll(slotsOfTile, this::slotsThatAllow);
    start = new int[binOfSlot.length];
    Arrays.fill(start, EMPTY);
    for (long rest = constraints.looseTiles(); rest != 0; rest &= rest - 1) {
      verify(makeRoomFor(Tiles.first(rest), new boolean[start.length]), "no deal fits the view");
    }
  }

  @Override
  public Dealt sample(RandomGenerator random) {
    int[] slots = start;
    for (int i = 0; i < STEPS; i++) {
      slots = step(slots, random);
    }
    long[] filling = constraints.forcedFilling();
    for (int slot = 0; slot < slots.length; slot++) {
      filling[binOfSlot[slot]] |= Tiles.bit(slots[slot]);
    }
    return constraints.deal(filling, random);
  }

  @Override
  public boolean isExact() {
    return false;
  }

  private int[] step(int[] from, RandomGenerator random) {
    int[] slots = from.clone();
    int hole = random.nextInt(slots.length);
    int lifted = slots[hole];
    for (int drops = 0; drops < PATIENCE * slots.length; drops++) {
      int slot = slotsOfTile[lifted][random.nextInt(slotsOfTile[lifted].length)];
      int next = slots[slot];
      slots[slot] = lifted;
      if (slot == hole) {
        return forcesRedeal(slots) ? from : slots;
      }
      lifted = next;
    }
    return from;
  }

  private boolean forcesRedeal(int[] slots) {
    int doubles = 0;
    for (int slot = 0; slot < slots.length; slot++) {
      boolean sameBin = slot > 0 && binOfSlot[slot] == binOfSlot[slot - 1];
      doubles = (sameBin ? doubles : 0) + (Tiles.isDouble(slots[slot]) ? 1 : 0);
      if (doubles > constraints.roomForDoubles(binOfSlot[slot])) {
        return true;
      }
    }
    return false;
  }

  private int[] slotsThatAllow(int tile) {
    return IntStream.range(0, binOfSlot.length)
        .filter(slot -> Tiles.contains(constraints.allowed(binOfSlot[slot]), tile))
        .toArray();
  }

  /** Kuhn's augmenting path. Doubles keep to a bin's first slots, as many as it may take. */
  private boolean makeRoomFor(int tile, boolean[] tried) {
    for (int slot : slotsOfTile[tile]) {
      int earlier = slot - constraints.roomForDoubles(binOfSlot[slot]);
      boolean barred =
          Tiles.isDouble(tile) && earlier >= 0 && binOfSlot[earlier] == binOfSlot[slot];
      if (!barred && !tried[slot]) {
        tried[slot] = true;
        if (start[slot] == EMPTY || makeRoomFor(start[slot], tried)) {
          start[slot] = tile;
          return true;
        }
      }
    }
    return false;
  }
}
