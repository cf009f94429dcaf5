package games.domino.core.internal.scoring;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.Ending;
import games.domino.core.ScoreReason;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.layout.Layout;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.Variant;

/**
 * A finished round: why it stopped and who won it.
 *
 * @param end the position after its last move
 * @param winningSeat the seat that won, or {@link Position#NOBODY}
 */
@Immutable
public record Result(Position end, Ending ending, int winningSeat) {
  public static Result of(Position over) {
    Position end = over.played();
    if (!end.isOver()) {
      // The seat after the one that resigned is on the other side, if there is only one.
      Variant variant = end.variant();
      int winner = variant.sides() == 2 ? variant.seatAfter(over.resigner()) : Position.NOBODY;
      return new Result(end, Ending.RESIGNED, winner);
    }
    if (end.isStoppedByTarget()) {
      return new Result(end, Ending.TARGET, seatInFront(end));
    }
    int out = end.firstOut();
    return out == Position.NOBODY
        ? new Result(end, Ending.BLOCKED, end.variant().scoring().blockWinner(end))
        : new Result(end, Ending.OUT, out);
  }

  /** A seat of the one side with the best total: the mover, unless house points went elsewhere. */
  private static int seatInFront(Position end) {
    int front = Position.NOBODY;
    int best = -1;
    for (int side = 0; side < end.variant().sides(); side++) {
      int total = end.setup().score().scores().get(side) + end.pointsInPlay(side);
      front = total > best ? side : total == best ? Position.NOBODY : front;
      best = Math.max(best, total);
    }
    int mover = requireNonNull(end.previous()).turn();
    return end.variant().sideOf(mover) == front ? mover : front;
  }

  /** How the match stood before this round. */
  public MatchScore score() {
    return end.setup().score();
  }

  public boolean isTie() {
    return winningSeat == Position.NOBODY;
  }

  /** The side that won, or {@link Position#NOBODY}. */
  public int winningSide() {
    return isTie() ? Position.NOBODY : end.variant().sideOf(winningSeat);
  }

  /** A side's points from this round: those in play, its award or charge, and any house points. */
  public int points(int side) {
    return end.pointsInPlay(side)
        + end.variant().scoring().settle(this, side, null)
        + end.housePoints().houseAtEnd(side);
  }

  ScoreReason outOrBlock() {
    return ending == Ending.BLOCKED ? ScoreReason.BLOCK : ScoreReason.OUT;
  }

  /** The way that the round was won, where the last tile counts. */
  ScoreReason finish() {
    boolean isDouble = ending == Ending.OUT && Tiles.isDouble(lastTile());
    if (wentOutOnBothEnds()) {
      return isDouble ? ScoreReason.OUT_WITH_DOUBLE_ON_BOTH_ENDS : ScoreReason.OUT_ON_BOTH_ENDS;
    }
    return isDouble ? ScoreReason.OUT_WITH_DOUBLE : outOrBlock();
  }

  /** Whether a seat went out with a tile whose halves are the left and right ends before it. */
  boolean wentOutOnBothEnds() {
    Layout before = requireNonNull(end.previous()).layout();
    return ending == Ending.OUT
        && !before.awaitsOpening()
        && lastTile() == Tiles.index(before.value(Moves.LEFT), before.value(Moves.RIGHT));
  }

  /** The tile that a seat went out with on a line, or {@link Tiles#NONE}. */
  int lastTile() {
    return ending == Ending.OUT ? Moves.tile(end.lastMove()) : Tiles.NONE;
  }
}
