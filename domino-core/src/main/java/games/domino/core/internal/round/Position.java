package games.domino.core.internal.round;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.layout.Layout;
import games.domino.core.internal.scoring.RoundPoints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One moment of a round, and the rules of moving on from it. Each position points to the one
 * before, so a move costs little and history costs nothing. This class counts draws and passes; its
 * two kinds differ in how they hold the tiles.
 */
@Immutable
@SuppressWarnings("Immutable") // A position changes only while it is made, before anyone sees it.
public abstract sealed class Position extends Past permits PackedPosition, GeneralPosition {
  public static final int NOBODY = -1;

  // The status holds the seat on turn, whether the round is over, the passes in a row that count
  // toward a block, and the number of tiles drawn.
  static final int TURN = 0x7;
  static final int OVER = 0x8;
  private static final int PASSES = 0xF0;
  private static final int ONE_PASS = 0x10;
  static final int DRAWN = 0x7F00;
  private static final int ONE_DRAWN = 0x100;

  /** Stands in for the last move, with the seat added, once a seat has resigned. */
  private static final int RESIGNATION = Moves.LIMIT;

  // Not final, or HotSpot would fence between this constructor and the next, and fill each position
  // twice. Other threads reach positions only through the final fields of states and views.
  Setup setup;
  private @Nullable Past past;
  short status;

  /** Not part of the status, or the processor could not know the turn before the move. */
  short lastMove;

  Position(Setup setup, @Nullable Past past, int status, int lastMove) {
    this.setup = setup;
    this.past = past;
    this.status = (short) status;
    this.lastMove = (short) lastMove;
  }

  /** The number of legal moves. */
  public abstract int moveCount();

  /** Legal move number {@code n}, below {@link #moveCount}: by place, then by tile, a pass last. */
  public abstract int move(int n);

  public abstract boolean isLegal(int move);

  /** The position after a move, which the caller knows to be legal. */
  public abstract Position play(int move);

  /** As {@link #play(int)}, for a caller that has the move's {@code Ends.change} at hand. */
  public Position play(int move, long change) {
    return play(move);
  }

  public abstract Layout layout();

  public abstract TileSet hand(int seat);

  /** The tiles in all hands. */
  public abstract TileSet held();

  public abstract int handSize(int seat);

  public abstract int pointsInPlay(int side);

  /** Holds what house rules have added. Only a {@link GeneralPosition} has any. */
  public RoundPoints housePoints() {
    return RoundPoints.NONE;
  }

  /** Whether points in play have ended the match. */
  public final boolean isStoppedByTarget() {
    for (int side = 0; setup.mayStopAtTarget && side < variant().sides(); side++) {
      if (setup.stopsAt(side, pointsInPlay(side))) {
        return true;
      }
    }
    return false;
  }

  /** The first seat to have played its last tile, or {@link #NOBODY}. */
  public abstract int firstOut();

  /** The same tiles and points, one step on. */
  abstract Position unchanged(int newStatus, int step);

  /** The end of the round, from the seat on turn. */
  public Position playOut(PlayoutSeat onTurn) {
    Position position = this;
    PlayoutSeat mover = onTurn;
    while (!position.isOver()) {
      int seat = position.turn();
      position = position.play(mover.choose(position));
      mover = position.turn() == seat ? mover : mover.next();
    }
    return position;
  }

  @Override
  final Position position() {
    return this;
  }

  public final Setup setup() {
    return setup;
  }

  public final Variant variant() {
    return setup.variant();
  }

  public final @Nullable Position previous() {
    return past == null ? null : past.position();
  }

  /** The move that led here from {@link #previous}, if there is one and it is no resignation. */
  public final int lastMove() {
    return lastMove;
  }

  public final int turn() {
    return status & TURN;
  }

  public final boolean isOver() {
    return (status & OVER) != 0;
  }

  /** How many tiles have been drawn. */
  public final int drawn() {
    return (status & DRAWN) / ONE_DRAWN;
  }

  /** The passes in a row that count toward a block. */
  public final int passes() {
    return (status & PASSES) / ONE_PASS;
  }

  /** How many tiles the seats have placed. */
  public int placed() {
    return setup.tilesDealt + drawn() - held().size();
  }

  /** How many tiles lie on the table, an engine aside. */
  public final int onTable() {
    return setup.start().laid().size() + placed();
  }

  /** The seat that placed the last tile; until one does, the seat before the first to move. */
  public final int lastPlacer() {
    for (Position at = this; at.past != null; at = at.past.position()) {
      if (Moves.placesTile(at.lastMove)) {
        return at.past.position().turn();
      }
    }
    return variant().seatBefore(setup.opener());
  }

  /** Ends the round, if it is not over, and the match with it. */
  public final Position resign(int seat) {
    return unchanged(status | OVER, RESIGNATION + seat);
  }

  /** The seat that has resigned, or {@link #NOBODY}. */
  public final int resigner() {
    return lastMove >= RESIGNATION ? lastMove - RESIGNATION : NOBODY;
  }

  /** The position after the last move: this one, or the one in which a seat resigned. */
  public final Position played() {
    return lastMove >= RESIGNATION ? requireNonNull(previous()) : this;
  }

  /** The position after each move so far, oldest first. */
  public final List<Position> path() {
    List<Position> path = new ArrayList<>(32);
    for (Position at = played(); at.past != null; at = at.past.position()) {
      path.add(at);
    }
    Collections.reverse(path);
    return path;
  }

  /** What the seat on turn must do if none of its tiles fits: draw or pass. */
  public final int moveWhenStuck() {
    return setup.mayDraw(drawn(), lastMove) ? Moves.DRAW : Moves.PASS;
  }

  public final int nextDraw() {
    return setup.dealt().boneyardTile(drawn());
  }

  final int statusAfterDraw() {
    return (status & (DRAWN | TURN)) + ONE_DRAWN;
  }

  /** The passes and the end of a round, after a pass that makes so many in a row. */
  final int blockStatus(int passesInRow) {
    int counted = setup.passesToBlock(drawn(), passesInRow);
    return counted * ONE_PASS | (setup.isBlockedBy(counted) ? OVER : 0);
  }

  static int endStatus(int turn, int drawn, int passes) {
    return turn | OVER | passes * ONE_PASS | drawn * ONE_DRAWN;
  }
}
