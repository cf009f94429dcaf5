package games.domino.core.internal.scoring;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.ScoreItem;

/**
 * The points of a round so far. Built-in points are worked out again when someone asks for their
 * reasons. Those of house rules are kept, because a rule may ask for the history while it runs.
 *
 * @param bySide built-in and house points in play together. Nobody may change the array.
 * @param houseOfMove what house rules added for the last move
 * @param houseAtEnd what they added for the end of the round
 * @param awaitsHouseRules whether the round is over and they have yet to score it, so that no total
 *     is final
 */
@Immutable
@SuppressWarnings({"Immutable", "ArrayRecordComponent"}) // It is copied before it is written.
public record RoundPoints(
    int[] bySide,
    ImmutableList<ScoreItem> houseOfMove,
    ImmutableList<ScoreItem> houseAtEnd,
    boolean awaitsHouseRules) {
  /** Enough for any table. */
  private static final int SIDES = 8;

  public static final RoundPoints NONE =
      new RoundPoints(new int[SIDES], ImmutableList.of(), ImmutableList.of(), false);

  public int inPlay(int side) {
    return bySide[side];
  }

  public int houseAtEnd(int side) {
    int points = 0;
    for (int n = 0; n < houseAtEnd.size(); n++) {
      points += houseAtEnd.get(n).side() == side ? houseAtEnd.get(n).points() : 0;
    }
    return points;
  }

  public RoundPoints plus(int side, int builtIn) {
    int[] more = bySide.clone();
    more[side] += builtIn;
    return new RoundPoints(more, houseOfMove, houseAtEnd, false);
  }

  /** With the house points of a new move. */
  public RoundPoints withMove(ImmutableList<ScoreItem> items) {
    int[] more = items.isEmpty() ? bySide : bySide.clone();
    items.forEach(item -> more[item.side()] += item.points());
    return new RoundPoints(more, items, houseAtEnd, false);
  }

  public RoundPoints awaitingHouseRules() {
    return new RoundPoints(bySide, houseOfMove, houseAtEnd, true);
  }

  public RoundPoints withEnd(ImmutableList<ScoreItem> items) {
    return new RoundPoints(bySide, houseOfMove, items, false);
  }
}
