package games.domino.core.internal;

import com.google.errorprone.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/**
 * One moment of a round, and the rules of moving on from it. Each position points to the one
 * before, so a move costs one small allocation and history costs nothing.
 */
@Immutable
public final class Position {
  // The status holds the seat on turn, whether the round is over, the passes in a row that count
  // toward a block, and the number of tiles drawn.
  private static final int TURN = 0x3;
  private static final int OVER = 0x4;
  private static final int PASSES = 0xF0;
  private static final int ONE_PASS = 0x10;
  private static final int DRAWN = 0x3F00;
  private static final int ONE_DRAWN = 0x100;

  private final Setup setup;
  private final Gains gains;
  private final @Nullable Position previous;

  /** The hand of the seat on turn, which every question about moves starts from. */
  private final long hand;

  /** The tiles in all other hands. */
  private final long others;

  private final int layout;
  private final short status;

  /** Not part of the status, or the processor could not know the turn before the move. */
  private final short lastMove;

  private Position(
      Setup setup,
      Gains gains,
      @Nullable Position previous,
      long hand,
      long others,
      int layout,
      int status,
      int lastMove) {
    this.setup = setup;
    this.gains = gains;
    this.previous = previous;
    this.hand = hand;
    this.others = others;
    this.layout = layout;
    this.status = (short) status;
    this.lastMove = (short) lastMove;
  }

  /** The position before the opening move. */
  public static Position start(Setup setup) {
    Dealt dealt = setup.dealt();
    long hand = dealt.hand(setup.opener());
    long others = dealt.held() ^ hand;
    return new Position(
        setup, Gains.of(dealt), null, hand, others, Layout.EMPTY, setup.opener(), Moves.PASS);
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
    return status & TURN;
  }

  public boolean isOver() {
    return (status & OVER) != 0;
  }

  public int layout() {
    return layout;
  }

  /** How many tiles have been drawn. */
  public int drawn() {
    return (status & DRAWN) / ONE_DRAWN;
  }

  /** The tiles in all hands. */
  public long held() {
    return hand | others;
  }

  public long hand(int seat) {
    if (hasTwoSeats()) {
      // All ones for the seat that waits. A branch on the seat could not be predicted.
      long waits = -((seat ^ status) & 1L);
      return hand ^ ((hand ^ others) & waits);
    }
    return gains.share(held(), seat);
  }

  /** How many tiles lie in the line. */
  public int placed() {
    Variant variant = setup.variant();
    return variant.players() * variant.handSize() + drawn() - Long.bitCount(held());
  }

  public int pointsInPlay(int side) {
    return gains.points(side);
  }

  /** The number of legal moves. */
  public int moveCount() {
    if (isOver()) {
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
    if (isOver()) {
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
  private int moveWhenStuck() {
    Variant variant = setup.variant();
    boolean mayDraw =
        drawn() < variant.drawable() && !(variant.drawsOnce() && lastMove() == Moves.DRAW);
    return mayDraw ? Moves.DRAW : Moves.PASS;
  }

  /** The position after a move, which the caller knows to be legal. */
  public Position play(int move) {
    return play(move, Layout.change(move));
  }

  /** As {@link #play(int)}, for a caller that has the move's {@link Layout#change} at hand. */
  public Position play(int move, long change) {
    if (Moves.placesTile(move)) {
      return place(move, change);
    }
    return move == Moves.DRAW ? draw() : pass();
  }

  private Position place(int move, long change) {
    Variant variant = setup.variant();
    long rest = hand ^ Tiles.bit(Moves.tile(move));
    int newLayout = Layout.after(layout, move, change, variant.spinner());
    Gains newGains = gains;
    boolean ends = rest == 0;
    if (variant.fives()) {
      int side = variant.sideOf(turn());
      newGains = gains.withPoints(side, fivesScore(newLayout, move));
      ends |= setup.standing().reachesTarget(side, newGains.points(side));
    }
    return endTurn(move, newGains, rest, newLayout, ends ? OVER : 0);
  }

  private Position draw() {
    long tile = Tiles.bit(setup.dealt().boneyardTile(drawn()));
    Gains newGains = hasTwoSeats() ? gains : gains.withTile(turn(), tile);
    int newStatus = (status & (DRAWN | TURN)) + ONE_DRAWN;
    return after(Moves.DRAW, newGains, hand | tile, others, layout, newStatus);
  }

  private Position pass() {
    Variant variant = setup.variant();
    int passes = drawn() == variant.drawable() ? (status & PASSES) + ONE_PASS : 0;
    boolean blocked = passes == variant.players() * ONE_PASS;
    return endTurn(Moves.PASS, gains, hand, layout, passes | (blocked ? OVER : 0));
  }

  private Position endTurn(int move, Gains newGains, long rest, int newLayout, int passesAndOver) {
    int newStatus = (status & DRAWN) | passesAndOver;
    if (hasTwoSeats()) {
      return after(move, newGains, others, rest, newLayout, newStatus | (turn() ^ 1));
    }
    int next = setup.variant().seatAfter(turn());
    long nextHand = gains.share(others, next);
    return after(move, newGains, nextHand, (others ^ nextHand) | rest, newLayout, newStatus | next);
  }

  private Position after(int move, Gains gains, long hand, long others, int layout, int status) {
    return new Position(setup, gains, this, hand, others, layout, status, move);
  }

  /** Two seats need no record of who has which tile: what is not in one hand is in the other. */
  private boolean hasTwoSeats() {
    return setup.variant().players() == 2;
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
}
