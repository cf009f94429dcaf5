package games.domino.core.internal;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.Immutable;

/**
 * The rules of winning and scoring, applied to a finished round.
 *
 * @param winningSeat the seat that won, or {@link #NOBODY} in a tie
 * @param award what the winning side scores for winning
 */
@Immutable
public record Result(Position end, Cause cause, int winningSeat, int award) {
  public static final int NOBODY = -1;

  /** Going out with a double that shows both ends. */
  private static final int BEST_FINISH = 4;

  /** Why the round stopped. */
  public enum Cause {
    OUT,
    BLOCKED,
    TARGET
  }

  public static Result of(Position end) {
    if (end.lastMove() == Moves.PASS) {
      int winner = blockWinner(end);
      return new Result(end, Cause.BLOCKED, winner, winner == NOBODY ? 0 : award(end, winner));
    }
    int mover = requireNonNull(end.previous()).turn();
    int side = end.setup().variant().sideOf(mover);
    return end.setup().standing().reachesTarget(side, end.pointsInPlay(side))
        ? new Result(end, Cause.TARGET, mover, 0)
        : new Result(end, Cause.OUT, mover, award(end, mover));
  }

  public boolean isTie() {
    return winningSeat == NOBODY;
  }

  /** The side that won, or {@link #NOBODY} in a tie. */
  public int winningSide() {
    return isTie() ? NOBODY : end.setup().variant().sideOf(winningSeat);
  }

  /** A side's points from this round: those scored in play, plus the award. */
  public int points(int side) {
    return end.pointsInPlay(side) + (side == winningSide() ? award : 0);
  }

  /** Whether this round wins a match to a target. */
  public boolean reachesTarget() {
    return !isTie() && end.setup().standing().reachesTarget(winningSide(), points(winningSide()));
  }

  /** The pips in a side's hands. */
  public static int pips(Position position, int side) {
    Variant variant = position.setup().variant();
    long partners = variant.teams() ? position.hand(side + variant.sides()) : 0;
    return Tiles.totalPips(position.hand(side) | partners);
  }

  /** No less than a side can be awarded, where no tile is left to draw and fives do not count. */
  public static int mostAward(Position position, int side) {
    int all = Tiles.totalPips(position.held());
    int most =
        switch (position.setup().variant().award()) {
          case OPPONENTS, DIFFERENCE -> all - pips(position, side);
          case ALL -> all;
          case FINISH -> BEST_FINISH;
        };
    return most * position.setup().standing().multiplier();
  }

  private static int blockWinner(Position end) {
    Variant variant = end.setup().variant();
    int winner = NOBODY;
    int lowest = Integer.MAX_VALUE;
    for (int side = 0; side < variant.sides(); side++) {
      int seat = lightestSeat(end, side);
      int figure =
          variant.lightestHandWinsBlock() ? Tiles.totalPips(end.hand(seat)) : pips(end, side);
      if (figure <= lowest) {
        winner = figure == lowest ? NOBODY : seat;
        lowest = figure;
      }
    }
    return winner;
  }

  private static int lightestSeat(Position end, int side) {
    Variant variant = end.setup().variant();
    int partner = side + variant.sides();
    return partner < variant.players()
            && Tiles.totalPips(end.hand(partner)) < Tiles.totalPips(end.hand(side))
        ? partner
        : side;
  }

  private static int award(Position end, int winner) {
    Variant variant = end.setup().variant();
    int all = Tiles.totalPips(end.held());
    int own = pips(end, variant.sideOf(winner));
    int award =
        switch (variant.award()) {
          case OPPONENTS -> all - own;
          case DIFFERENCE -> Math.max(all - own - own, 0);
          case ALL -> all;
          case FINISH -> finishPoints(end);
        };
    int rounded = variant.fives() ? (award + 2) / 5 * 5 : award;
    return rounded * end.setup().standing().multiplier();
  }

  private static int finishPoints(Position end) {
    if (end.lastMove() == Moves.PASS) {
      return 1;
    }
    int tile = Moves.tile(end.lastMove());
    int before = requireNonNull(end.previous()).layout();
    int left = Layout.value(before, Moves.LEFT);
    int right = Layout.value(before, Moves.RIGHT);
    boolean showsBothEnds = tile == Tiles.index(Math.min(left, right), Math.max(left, right));
    return 1 + (showsBothEnds ? 2 : 0) + (Tiles.isDouble(tile) ? 1 : 0);
  }
}
