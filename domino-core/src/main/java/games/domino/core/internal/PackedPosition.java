package games.domino.core.internal;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.Immutable;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A position on a line, of up to double-nine and four seats, in 48 bytes. */
@Immutable
@SuppressWarnings(
    "Immutable") // Only the scratch position of a playout changes, and nobody keeps it.
public final class PackedPosition extends Position {
  private static final int USUAL_MOVES = 56;

  private Gains gains;
  private int ends;

  /** The hand of the seat on turn, which every question about moves starts from. */
  private long hand;

  /** The tiles in all other hands. */
  private long others;

  private PackedPosition(
      Setup setup,
      Gains gains,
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
        setup, Gains.of(hands), null, hand, others, ends, setup.opener(), Moves.PASS);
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
    if (ends == Ends.EMPTY) {
      return Long.bitCount(setup.packedOpeningTiles);
    }
    int count = fitCount(Moves.LEFT) + fitCount(Moves.RIGHT);
    if (Ends.isOpen(ends, Moves.UP)) {
      count += fitCount(Moves.UP) + fitCount(Moves.DOWN);
    }
    return Math.max(count, 1);
  }

  @Override
  public int move(int n) {
    long left = hand & Ends.fitting(ends, Moves.LEFT);
    long right = hand & Ends.fitting(ends, Moves.RIGHT);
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
    if (ends == Ends.EMPTY) {
      return Moves.placement(Tiles.nth(setup.packedOpeningTiles, n), Moves.OPENING);
    }
    if (Ends.isOpen(ends, Moves.UP)) {
      int rest = n;
      for (int end = Moves.UP; end <= Moves.DOWN; end++) {
        if (rest < fitCount(end)) {
          return Moves.placement(Tiles.nth(hand & Ends.fitting(ends, end), rest), end);
        }
        rest -= fitCount(end);
      }
    }
    return moveWhenStuck();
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
    return move == moveWhenStuck() && (hand & Ends.fitting(ends)) == 0;
  }

  @Override
  public PackedPosition play(int move) {
    return step(move, Ends.change(move), false);
  }

  @Override
  public PackedPosition play(int move, long change) {
    return step(move, change, false);
  }

  /**
   * Where nothing looks back at earlier moves, one scratch position is moved on in place, which the
   * JIT compiler keeps in registers. The positions between are made only if someone asks for them.
   */
  @Override
  public Position playOut(Strategy strategy, RandomGenerator random) {
    if (isOver() || setup.scoresInPlay || strategy.readsHistory()) {
      return super.playOut(strategy, random);
    }
    PackedPosition scratch = withPast(null);
    short[] moves = new short[USUAL_MOVES];
    int count = 0;
    while (!scratch.isOver()) {
      int move = strategy.choose(new Observation(scratch, scratch.turn()), random);
      moves = count < moves.length ? moves : Arrays.copyOf(moves, 2 * count);
      moves[count++] = (short) move;
      scratch.step(move, Ends.change(move), true);
    }
    return scratch.withPast(new Trail(this, moves, count - 1));
  }

  @CanIgnoreReturnValue
  private PackedPosition step(int move, long change, boolean inPlace) {
    // One allocation serves all three kinds of move, which keeps the compiled code small.
    Gains newGains = gains;
    long own = hand;
    long rest = others;
    int newEnds = ends;
    int newStatus;
    if (move == Moves.DRAW) {
      long tile = Tiles.bit(nextDraw());
      own |= tile;
      newGains = hasTwoSeats() ? gains : gains.withTiles(turn(), tile);
      newStatus = statusAfterDraw();
    } else {
      long kept = hand;
      newStatus = status & DRAWN;
      if (move == Moves.PASS) {
        newStatus |= blockStatus(passes() + 1);
      } else {
        kept ^= Tiles.bit(Moves.tile(move));
        newEnds = Ends.after(ends, move, change, setup.spinner);
        newStatus |= kept == 0 ? OVER : 0;
        if (setup.scoresInPlay) {
          newGains = gainsAfter(move, newEnds);
          newStatus |= reachesTarget(newGains) ? OVER : 0;
        }
      }
      int next = hasTwoSeats() ? turn() ^ 1 : variant().seatAfter(turn());
      own = hasTwoSeats() ? others : gains.share(others, next);
      rest = (others ^ own) | kept;
      newStatus |= next;
    }
    return after(move, newGains, own, rest, newEnds, newStatus, inPlace);
  }

  private Gains gainsAfter(int placement, int newEnds) {
    int points = variant().scoring().points(this, placement, newEnds);
    return gains.withPoints(variant().sideOf(turn()), points);
  }

  private boolean reachesTarget(Gains newGains) {
    int side = variant().sideOf(turn());
    return setup.score().reachesTarget(side, newGains.points(side));
  }

  @Override
  Position unchanged(int newStatus, int step) {
    return after(step, gains, hand, others, ends, newStatus, false);
  }

  private PackedPosition after(
      int move, Gains gains, long hand, long others, int ends, int status, boolean inPlace) {
    if (!inPlace) {
      return new PackedPosition(setup, gains, this, hand, others, ends, status, move);
    }
    this.gains = gains;
    this.hand = hand;
    this.others = others;
    this.ends = ends;
    this.status = (short) status;
    this.lastMove = (short) move;
    return this;
  }

  private PackedPosition withPast(@Nullable Past past) {
    return new PackedPosition(setup, gains, past, hand, others, ends, status, lastMove);
  }

  /** Two seats need no record of who has which tile: what is not in one hand is in the other. */
  private boolean hasTwoSeats() {
    return setup.players == 2;
  }

  private int fitCount(int end) {
    return Long.bitCount(hand & Ends.fitting(ends, end));
  }
}
