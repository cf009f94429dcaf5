package games.domino.core;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import games.domino.core.internal.round.Position;
import java.util.function.IntUnaryOperator;

/**
 * What one move, or the end of one round, gives each side. A {@link HouseRule} reads it and adds to
 * it.
 *
 * @since 0.3.0
 */
public final class Points {
  /** Leaves room for the built-in points of any match, in an {@code int}. */
  private static final int MAX_TOTAL = 100_000_000;

  private final int[] given;
  private final int[] totals;
  private final ImmutableList.Builder<ScoreItem> added = ImmutableList.builder();

  /** Takes a position that has the built-in points of this step, and those points by side. */
  Points(Position position, IntUnaryOperator builtIn) {
    given = new int[position.variant().sides()];
    totals = new int[given.length];
    for (int side = 0; side < given.length; side++) {
      given[side] = builtIn.applyAsInt(side);
      totals[side] = position.variant().match().total(position, side);
    }
  }

  /**
   * {@return what this step gives a side so far: its built-in points, and all that has been added}
   *
   * @param side from 0; see {@link Rules#sideOf}
   */
  public int of(int side) {
    return given[checkSide(side)];
  }

  /**
   * Adds points to a side, or takes some away. A total never falls below 0, so less may be taken
   * than was asked. The breakdown shows what was really added, and has no item for 0.
   *
   * @param side from 0; see {@link Rules#sideOf}
   * @param amount negative to take points away; the total may come to 100,000,000 at most
   * @param label why, in a few words for players
   */
  public void add(int side, int amount, String label) {
    requireNonNull(label, "points need a label");
    int really = Math.max(amount, -totals[checkSide(side)]);
    checkArgument(
        really <= 0 || really <= MAX_TOTAL - totals[side],
        "%s points would take side %s past %s",
        amount,
        side,
        MAX_TOTAL);
    if (really != 0) {
      given[side] += really;
      totals[side] += really;
      added.add(new ScoreItem(side, ScoreReason.HOUSE, really, label));
    }
  }

  ImmutableList<ScoreItem> added() {
    return added.build();
  }

  private int checkSide(int side) {
    checkArgument(
        side >= 0 && side < given.length,
        "no side %s: the sides are 0 to %s",
        side,
        given.length - 1);
    return side;
  }
}
