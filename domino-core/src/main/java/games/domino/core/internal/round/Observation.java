package games.domino.core.internal.round;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.Lists;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.layout.Layout;
import games.domino.core.internal.scoring.HouseScoring;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * What one seat can see of a position, in the engine's terms. Beliefs and the built-in players get
 * this and never the position, so no hidden tile is within their reach.
 */
@Immutable
public final class Observation implements LegalMoves {
  private final Position position;
  private final int seat;

  public Observation(Position position, int seat) {
    this.position = position;
    this.seat = seat;
  }

  public Variant variant() {
    return position.variant();
  }

  public Start start() {
    return position.setup().start();
  }

  public int seat() {
    return seat;
  }

  public TileSet hand() {
    return position.hand(seat);
  }

  /** The number of this seat's legal moves, which is 0 off turn. */
  @Override
  public int moveCount() {
    return seat == position.turn() ? position.moveCount() : 0;
  }

  @Override
  public int move(int n) {
    checkState(seat == position.turn());
    return position.move(n);
  }

  public Layout layout() {
    return position.layout();
  }

  public int handSize(int anySeat) {
    return position.handSize(anySeat);
  }

  public int pointsInPlay(int side) {
    return position.pointsInPlay(side);
  }

  /** Each side's points in play after one of this seat's choices. */
  public IntUnaryOperator pointsInPlayAfter(int move) {
    HouseScoring house = variant().house();
    Position after =
        house == null ? position.play(move) : ((GeneralPosition) position).scoredBy(house, move);
    return after::pointsInPlay;
  }

  /** The moves so far, oldest first. */
  public List<SeenMove> history() {
    List<SeenMove> steps = new ArrayList<>(32);
    Position after = position.played();
    for (Position before = after.previous(); before != null; before = after.previous()) {
      int move = after.lastMove();
      boolean ownDraw = move == Moves.DRAW && before.turn() == seat;
      steps.add(new SeenMove(before.turn(), move, ownDraw ? before.nextDraw() : Tiles.NONE));
      after = before;
    }
    return Lists.reverse(steps);
  }

  /** Every seat's hand once the round is over, and until then none. */
  public List<TileSet> shownHands() {
    List<TileSet> hands = new ArrayList<>();
    for (int each = 0; position.isOver() && each < variant().players(); each++) {
      hands.add(position.hand(each));
    }
    return hands;
  }

  /** The seat that has resigned, or {@link Position#NOBODY}. */
  public int resigner() {
    return position.resigner();
  }
}
