package games.domino.core.internal;

import com.google.errorprone.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/**
 * One moment of a round, and the rules of moving on from it. Each position points to the one
 * before, so a move costs one small allocation and history costs nothing.
 */
@Immutable
public final class Position {
  private static final int POINT_BITS = 16;

  private final Setup setup;
  private final @Nullable Position previous;

  // Four hands in three masks: a held tile's seat number is spelled by the other two.
  private final long held;
  private final long oddSeats;
  private final long highSeats;

  /** The hand of the seat on turn, which every question about moves starts from. */
  private final long hand;

  /** Points scored in play, {@link #POINT_BITS} bits a side. */
  private final long points;

  private final int layout;
  private final short lastMove;
  private final byte turn;
  private final byte drawn;

  /** The passes in a row that count toward a block. */
  private final byte passes;

  private final boolean over;

  private Position(
      Setup setup,
      @Nullable Position previous,
      long held,
      long oddSeats,
      long highSeats,
      long hand,
      long points,
      int layout,
      int lastMove,
      int turn,
      int drawn,
      int passes,
      boolean over) {
    this.setup = setup;
    this.previous = previous;
    this.held = held;
    this.oddSeats = oddSeats;
    this.highSeats = highSeats;
    this.hand = hand;
    this.points = points;
    this.layout = layout;
    this.lastMove = (short) lastMove;
    this.turn = (byte) turn;
    this.drawn = (byte) drawn;
    this.passes = (byte) passes;
    this.over = over;
  }

  /** The position before the opening move. */
  public static Position start(Setup setup) {
    Dealt dealt = setup.dealt();
    long odd = dealt.hand(1) | dealt.hand(3);
    long high = dealt.hand(2) | dealt.hand(3);
    long held = dealt.hand(0) | odd | high;
    int opener = setup.opener();
    return new Position(
        setup,
        null,
        held,
        odd,
        high,
        dealt.hand(opener),
        0,
        Layout.EMPTY,
        Moves.PASS,
        opener,
        0,
        0,
        false);
  }

  public Setup setup() {
    return setup;
  }

  public @Nullable Position previous() {
    return previous;
  }

  /** The move that led here from {@link #previous}, if there is one. */
  public int lastMove() {
    return lastMove;
  }

  public int turn() {
    return turn;
  }

  public boolean isOver() {
    return over;
  }

  public int layout() {
    return layout;
  }

  /** How many tiles have been drawn. */
  public int drawn() {
    return drawn;
  }

  /** The tiles in all hands. */
  public long held() {
    return held;
  }

  public long hand(int seat) {

    return held & ~(oddSeats ^ allIfOdd(seat)) & ~(highSeats ^ allIfOdd(seat >> 1));
  }

  /** How many tiles lie in the line. */
  public int placed() {
    Variant variant = setup.variant();
    return variant.players() * variant.handSize() + drawn - Long.bitCount(held);
  }

  public int pointsInPlay(int side) {
    return (int) (points >>> (POINT_BITS * side)) & ((1 << POINT_BITS) - 1);
  }

  /** The number of legal moves. */
  public int moveCount() {
    if (over) {
      return 0;
    }
    if (layout == Layout.EMPTY) {
      return Long.bitCount(setup.openingTiles());
    }
    int count = fitCount(Moves.LEFT) + fitCount(Moves.RIGHT);
    if (Layout.isOpen(layout, Moves.UP)) {
      count += fitCount(Moves.UP) + fitCount(Moves.DOWN);
    }
    return Math.max(count, 1);
  }

  /** Legal move number {@code n}, below {@link #moveCount}, ordered by end and then by tile. */
  public int move(int n) {
    long left = hand & Layout.fitting(layout, Moves.LEFT);
    long right = hand & Layout.fitting(layout, Moves.RIGHT);
    int onLeft = Long.bitCount(left);
    int onBoth = onLeft + Long.bitCount(right);
    if ((left | right) == 0 || n >= onBoth) {
      return otherMove(n - onBoth);
    }
    // All ones for the right end. A branch on the end could not be predicted.
    int isRight = (onLeft - 1 - n) >> 31;
    int tile = Tiles.nth(left ^ ((left ^ right) & isRight), n - (onLeft & isRight));
    return Moves.placement(tile, Moves.RIGHT & isRight);
  }

  /** Move number {@code n} among those that go on neither the left end nor the right. */
  private int otherMove(int n) {
    if (layout == Layout.EMPTY) {
      return Moves.placement(Tiles.nth(setup.openingTiles(), n), Moves.OPENING);
    }
    if (Layout.isOpen(layout, Moves.UP)) {
      int rest = n;
      for (int end = Moves.UP; end <= Moves.DOWN; end++) {
        if (rest < fitCount(end)) {
          return Moves.placement(Tiles.nth(hand & Layout.fitting(layout, end), rest), end);
        }
        rest -= fitCount(end);
      }
    }
    return moveWhenStuck();
  }

  public boolean isLegal(int move) {
    if (over) {
      return false;
    }
    int end = Moves.end(move);
    if (end < Moves.ENDS) {
      return Tiles.contains(hand & Layout.fitting(layout, end), Moves.tile(move));
    }
    if (layout == Layout.EMPTY) {
      return end == Moves.OPENING && Tiles.contains(setup.openingTiles(), Moves.tile(move));
    }
    return move == moveWhenStuck() && (hand & Layout.fitting(layout)) == 0;
  }

  /** What the seat on turn must do if none of its tiles fits: draw or pass. */
  public int moveWhenStuck() {
    Variant variant = setup.variant();
    boolean mayDraw =
        drawn < variant.drawable() && !(variant.drawsOnce() && lastMove == Moves.DRAW);
    return mayDraw ? Moves.DRAW : Moves.PASS;
  }

  /** The position after a move, which the caller knows to be legal. */
  public Position play(int move) {
    if (Moves.placesTile(move)) {
      return place(move);
    }
    return move == Moves.DRAW ? draw() : pass();
  }

  private Position place(int move) {
    Variant variant = setup.variant();
    long tile = Tiles.bit(Moves.tile(move));
    int newLayout = Layout.after(layout, move, variant.spinner());
    long newPoints = points;
    boolean ends = hand == tile;
    if (variant.fives()) {
      int side = variant.sideOf(turn);
      int scored = fivesScore(newLayout, move);
      newPoints += (long) scored << (POINT_BITS * side);
      ends |= setup.standing().reachesTarget(side, pointsInPlay(side) + scored);
    }
    int next = variant.seatAfter(turn);
    return new Position(
        setup,
        this,
        held ^ tile,
        oddSeats,
        highSeats,
        hand(next),
        newPoints,
        newLayout,
        move,
        next,
        drawn,
        0,
        ends);
  }

  private Position draw() {
    long tile = Tiles.bit(setup.dealt().boneyardTile(drawn));
    long odd = oddSeats | (tile & allIfOdd(turn));
    long high = highSeats | (tile & allIfOdd(turn >> 1));
    return new Position(
        setup,
        this,
        held | tile,
        odd,
        high,
        hand | tile,
        points,
        layout,
        Moves.DRAW,
        turn,
        drawn + 1,
        0,
        false);
  }

  private Position pass() {
    Variant variant = setup.variant();
    int count = drawn == variant.drawable() ? passes + 1 : 0;
    int next = variant.seatAfter(turn);
    boolean blocked = count == variant.players();
    return new Position(
        setup,
        this,
        held,
        oddSeats,
        highSeats,
        hand(next),
        points,
        layout,
        Moves.PASS,
        next,
        drawn,
        count,
        blocked);
  }

  /** The count of the open ends after a placement that leaves this layout. */
  public static int endCount(int layout, int move) {
    return Moves.end(move) == Moves.OPENING ? Tiles.pips(Moves.tile(move)) : Layout.count(layout);
  }

  /** What a placement that leaves this layout scores under the fives rule. */
  public static int fivesScore(int layout, int move) {
    int count = endCount(layout, move);
    return count % 5 == 0 ? count : 0;
  }

  private int fitCount(int end) {
    return Long.bitCount(hand & Layout.fitting(layout, end));
  }

  private static long allIfOdd(int number) {
    return -(number & 1L);
  }
}
