package games.domino.core.internal.round;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.bits.Hands;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.layout.Ends;
import games.domino.core.internal.layout.Layout;
import games.domino.core.internal.layout.LineLayout;
import org.jspecify.annotations.Nullable;

/** A position on a line, of up to double-nine and four seats, in 48 bytes. */
@Immutable
@SuppressWarnings("Immutable") // A position changes only while it is made, before anyone sees it.
public final class PackedPosition extends Position {
  private TilesAndPoints gains;
  private int ends;

  /** The hand of the seat on turn, which every question about moves starts from. */
  private long hand;

  /** The tiles in all other hands. */
  private long others;

  private PackedPosition(
      Setup setup,
      TilesAndPoints gains,
      @Nullable Past past,
      long hand,
      long others,
      int ends,
      int status,
      int lastMove) {
    super(setup, past, status, lastMove);
    this.gains = gains;
    this.hand = hand;
    this.others = others;
    this.ends = ends;
  }

  /** The position before the first move, under rules that are {@link Variant#isPacked packed}. */
  public static PackedPosition first(Setup setup) {
    Hands hands = setup.dealt().hands();
    long hand = hands.get(setup.opener()).packed();
    long others = hands.all().packed() ^ hand;
    int ends = setup.start().ends();
    return new PackedPosition(
        setup, TilesAndPoints.of(hands), null, hand, others, ends, setup.opener(), Moves.PASS);
  }

  /** The line, as {@link Ends} reads it. */
  public int ends() {
    return ends;
  }

  /** The tiles in all hands. */
  public long heldMask() {
    return hand | others;
  }

  public long maskOnTurn() {
    return hand;
  }

  /** A seat's tiles; none for a seat that this table does not have. */
  public long mask(int seat) {
    if (hasTwoSeats()) {
      // All ones for the seat that waits. A branch on the seat could not be predicted.
      long waits = -((seat ^ status) & 1L);
      return seat < 2 ? hand ^ ((hand ^ others) & waits) : 0;
    }
    return gains.share(heldMask(), seat);
  }

  @Override
  public Layout layout() {
    return new LineLayout(ends, variant().spinner());
  }

  @Override
  public TileSet hand(int seat) {
    return new TileSet(mask(seat), 0);
  }

  @Override
  public TileSet held() {
    return new TileSet(heldMask(), 0);
  }

  @Override
  public int handSize(int seat) {
    return Long.bitCount(mask(seat));
  }

  @Override
  public int pointsInPlay(int side) {
    return gains.points(side);
  }

  @Override
  public int firstOut() {
    int mover = variant().seatBefore(turn());
    return mask(mover) == 0 ? mover : NOBODY;
  }

  @Override
  public int moveCount() {
    if (isOver()) {
      return 0;
    }
    return ends == Ends.EMPTY
        ? Long.bitCount(setup.packedOpeningTiles)
        : FittingTiles.moveCount(hand, ends);
  }

  @Override
  public int move(int n) {
    if (ends == Ends.EMPTY) {
      return Moves.placement(Tiles.nth(setup.packedOpeningTiles, n), Moves.OPENING);
    }
    return FittingTiles.any(hand, ends) ? FittingTiles.placement(hand, ends, n) : moveWhenStuck();
  }

  @Override
  public boolean isLegal(int move) {
    int tile = Moves.tile(move);
    if (isOver() || !Tiles.isPacked(tile)) {
      return false;
    }
    int place = Moves.place(move);
    if (place < Moves.ENDS) {
      return Tiles.contains(hand & Ends.fitting(ends, place), tile);
    }
    if (ends == Ends.EMPTY) {
      return place == Moves.OPENING && Tiles.contains(setup.packedOpeningTiles, tile);
    }
    return move == moveWhenStuck() && !FittingTiles.any(hand, ends);
  }

  @Override
  public PackedPosition play(int move) {
    return play(move, Ends.change(move));
  }

  @Override
  public PackedPosition play(int move, long change) {
    PackedPosition next = withPast(this);
    if (Moves.placesTile(move)) {
      next.place(move, change);
      if (setup.scoresInPlay) {
        next.scorePlacement(this);
      }
    } else if (move == Moves.DRAW) {
      next.draw();
    } else {
      next.pass();
    }
    return next;
  }

  @Override
  public Position playOut(PlayoutSeat onTurn) {
    return isOver() || setup.scoresInPlay || setup.spinner || !onTurn.allAreSimple()
        ? super.playOut(onTurn)
        : new Sprint(this).run(onTurn);
  }

  /** Where a sprint from here has ended, with the hands that the seats hold. */
  Position after(Sprint sprint, PlayoutSeat onTurn, int newEnds, int newStatus, int move) {
    TilesAndPoints gained = gains;
    long held = 0;
    PlayoutSeat mover = onTurn;
    do {
      held |= mover.hand;
      gained = hasTwoSeats() ? gained : gained.withTiles(mover.seat, mover.hand);
      mover = mover.next();
    } while (mover != onTurn);
    return new PackedPosition(
        setup, gained, sprint, onTurn.hand, held ^ onTurn.hand, newEnds, newStatus, move);
  }

  @Override
  Position unchanged(int newStatus, int step) {
    return new PackedPosition(setup, gains, this, hand, others, ends, newStatus, step);
  }

  private PackedPosition withPast(Past past) {
    return new PackedPosition(setup, gains, past, hand, others, ends, status, lastMove);
  }

  // The methods from here to endTurn change a copy that nobody has seen yet.

  private void place(int move, long change) {
    hand ^= Tiles.bit(Moves.tile(move));
    ends = Ends.after(ends, move, change, setup.spinner);
    endTurn(move, hand == 0 ? OVER : 0);
  }

  private void scorePlacement(Position before) {
    int side = variant().sideOf(before.turn());
    gains = gains.withPoints(side, variant().scoring().points(before, lastMove, ends));
    if (setup.stopsAt(side, gains.points(side))) {
      status = (short) (status | OVER);
    }
  }

  private void draw() {
    long tile = Tiles.bit(nextDraw());
    hand |= tile;
    if (!hasTwoSeats()) {
      gains = gains.withTiles(turn(), tile);
    }
    status = (short) statusAfterDraw();
    lastMove = Moves.DRAW;
  }

  private void pass() {
    endTurn(Moves.PASS, blockStatus(passes() + 1));
  }

  private void endTurn(int move, int passesAndOver) {
    long kept = hand;
    int next = hasTwoSeats() ? turn() ^ 1 : variant().seatAfter(turn());
    hand = hasTwoSeats() ? others : gains.share(others, next);
    others = (others ^ hand) | kept;
    status = (short) ((status & DRAWN) | passesAndOver | next);
    lastMove = (short) move;
  }

  /** Two seats need no record of who has which tile: what is not in one hand is in the other. */
  private boolean hasTwoSeats() {
    return setup.players == 2;
  }
}
