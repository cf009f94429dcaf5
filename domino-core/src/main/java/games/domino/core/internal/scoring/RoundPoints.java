package games.domino.core.internal.scoring;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.ScoreItem;

/**
 * The points of a round so far. Built-in points are worked out again when someone asks for their
 * reasons. Those of house rules are kept, because a rule may ask for the history while it runs.
 */
@Immutable
public final class RoundPoints {
  /** Enough for any table. */
  private static final int SIDES = 8;

  public static final RoundPoints NONE =
      new RoundPoints(new int[SIDES], ImmutableList.of(), ImmutableList.of(), false);

  @SuppressWarnings("Immutable") // Copied before it is written.
  private final int[] inPlay;

  private final ImmutableList<ScoreItem> houseOfMove;
  private final ImmutableList<ScoreItem> houseAtEnd;
  private final boolean awaitsHouseRules;

  private RoundPoints(
      int[] inPlay,
      ImmutableList<ScoreItem> houseOfMove,
      ImmutableList<ScoreItem> houseAtEnd,
      boolean awaitsHouseRules) {
    this.inPlay = inPlay;
    this.houseOfMove = houseOfMove;
    this.houseAtEnd = houseAtEnd;
    this.awaitsHouseRules = awaitsHouseRules;
  }

  /** Built-in and house points together. */
  public int inPlay(int side) {
    return inPlay[side];
  }

  /** What house rules added for the last move. */
  public ImmutableList<ScoreItem> houseOfMove() {
    return houseOfMove;
  }

  /** What house rules added for the end of the round. */
  public ImmutableList<ScoreItem> houseAtEnd() {
    return houseAtEnd;
  }

  public int houseAtEnd(int side) {
    int points = 0;
    for (int n = 0; n < houseAtEnd.size(); n++) {
      points += houseAtEnd.get(n).side() == side ? houseAtEnd.get(n).points() : 0;
    }
    return points;
  }

  /** Whether the round is over and house rules have yet to score it, so that no total is final. */
  public boolean awaitsHouseRules() {
    return awaitsHouseRules;
  }

  public RoundPoints plus(int side, int builtIn) {
    int[] more = inPlay.clone();
    more[side] += builtIn;
    return new RoundPoints(more, houseOfMove, houseAtEnd, false);
  }

  /** With the house points of a new move. */
  public RoundPoints withMove(ImmutableList<ScoreItem> items) {
    int[] more = items.isEmpty() ? inPlay : inPlay.clone();
    items.forEach(item -> more[item.side()] += item.points());
    return new RoundPoints(more, items, houseAtEnd, false);
  }

  public RoundPoints awaitingHouseRules() {
    return new RoundPoints(inPlay, houseOfMove, houseAtEnd, true);
  }

  public RoundPoints withEnd(ImmutableList<ScoreItem> items) {
    return new RoundPoints(inPlay, houseOfMove, items, false);
  }
}
