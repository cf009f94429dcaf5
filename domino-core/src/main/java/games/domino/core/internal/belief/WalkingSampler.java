package games.domino.core.internal.belief;

import static java.util.Objects.requireNonNull;

import games.domino.core.internal.round.Dealt;
import java.util.random.RandomGenerator;

/**
 * Samples when there are too many cases to count, by a random walk from one consistent deal.
 *
 * <p>A step lifts the tile out of a random slot and drops it in a random slot that allows it, then
 * does the same with the tile that was there, until the first slot is filled again. The step back
 * lifts the same tiles, so it is exactly as likely, and the walk tends to the uniform distribution.
 */
final class WalkingSampler implements DealSampler {
  private static final int LEAST_STEPS = 40;

  /** How often a walk should pass through even the narrowest slot. */
  private static final int VISITS = 6;

  /** A step that has not closed after this many drops for each slot is taken back. */
  private static final int PATIENCE = 4;

  private final Slots slots;

  /** The tile in each slot at the start of every walk. */
  private final int[] start;

  private final int steps;

  WalkingSampler(Constraints constraints) {
    this(constraints, LEAST_STEPS);
  }

  WalkingSampler(Constraints constraints, int leastSteps) {
    slots = new Slots(constraints);
    start = requireNonNull(slots.anyRow(), "no deal fits the view");
    // A step lifts each tile about once, so a slot that allows few of them is seldom disturbed.
    int needed = VISITS * start.length / constraints.fewestChoices();
    steps = start.length == 0 ? 0 : Math.max(leastSteps, needed);
  }

  @Override
  public Dealt sample(RandomGenerator random) {
    int[] row = start;
    for (int i = 0; i < steps; i++) {
      row = step(row, random);
    }
    return slots.deal(row, random);
  }

  @Override
  public boolean isExact() {
    return false;
  }

  private int[] step(int[] from, RandomGenerator random) {
    int[] row = from.clone();
    int hole = random.nextInt(row.length);
    int lifted = row[hole];
    for (int drops = 0; drops < PATIENCE * row.length; drops++) {
      int[] allowing = slots.allowing(lifted);
      int slot = allowing[random.nextInt(allowing.length)];
      int next = row[slot];
      row[slot] = lifted;
      if (slot == hole) {
        return slots.forcesRedeal(row) ? from : row;
      }
      lifted = next;
    }
    return from;
  }
}
