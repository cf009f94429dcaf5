package games.domino.core.internal.round;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.layout.Ends;
import org.jspecify.annotations.Nullable;

/**
 * Plays a round on a line of two ends to its close, with no position for each move. It is then the
 * past of the last position, and makes those before it if someone asks.
 *
 * <p>Its state is in fields, and the hands are with the seats. As local variables they would be
 * more than the processor has registers for, and the loop would be slower.
 */
@Immutable
@SuppressWarnings("Immutable") // It changes only until the last position is made.
final class Sprint extends Past {
  private final PackedPosition from;
  private final Setup setup;

  /** Draws and passes are forced, and need no record. */
  private final short[] placements;

  private int placed;
  private int ends;
  private int drawn;
  private int passes;
  private int lastMove;

  /** Threads that race for it make equal ones. */
  private volatile @Nullable Position replayed;

  Sprint(PackedPosition from) {
    this.from = from;
    setup = from.setup;
    placements = new short[Long.bitCount(from.heldMask()) + setup.drawable()];
    ends = from.ends();
    drawn = from.drawn();
    passes = from.passes();
    lastMove = from.lastMove();
  }

  /** The end of the round, which must not be over yet. Every strategy must be simple. */
  Position run(PlayoutSeat onTurn) {
    PlayoutSeat mover = onTurn;
    do {
      mover.hand = from.mask(mover.seat);
      mover = mover.next();
    } while (mover != onTurn);
    if (ends == Ends.EMPTY) {
      place(onTurn, onTurn.choose(from));
      mover = onTurn.next();
    }
    PlayoutSeat next = onTurn.hand == 0 ? mover : playFrom(mover);
    return from.after(this, next, ends, Position.endStatus(next.seat, drawn, passes), lastMove);
  }

  /** Returns the seat after the one that ends the round. */
  private PlayoutSeat playFrom(PlayoutSeat onTurn) {
    PlayoutSeat mover = onTurn;
    // The next move waits for these, and reading them from the ends again would take longer.
    long left = Ends.fitting(ends, Moves.LEFT);
    long right = Ends.fitting(ends, Moves.RIGHT);
    while (true) {
      // A forced move is picked too: a generator must be used as in any other game.
      FittingTiles fits = new FittingTiles(mover.hand & left, mover.hand & right);
      int picked = mover.pick(fits);
      if (fits.any()) {
        int placement = fits.placement(picked);
        place(mover, placement);
        long change = Tiles.suitChange(Moves.tile(placement));
        long onRight = change & -Moves.place(placement); // LEFT is 0 and RIGHT is 1.
        left ^= change ^ onRight;
        right ^= onRight;
        if (mover.hand == 0) {
          return mover.next();
        }
        mover = mover.next();
      } else if (setup.mayDraw(drawn, lastMove)) {
        mover.hand |= Tiles.bit(setup.dealt().boneyardTile(drawn++));
        lastMove = Moves.DRAW;
      } else {
        passes = setup.passesToBlock(drawn, passes + 1);
        lastMove = Moves.PASS;
        if (setup.isBlockedBy(passes)) {
          return mover.next();
        }
        mover = mover.next();
      }
    }
  }

  private void place(PlayoutSeat mover, int placement) {
    ends = Ends.after(ends, placement, false);
    placements[placed++] = (short) placement;
    passes = 0;
    lastMove = placement;
    mover.hand ^= Tiles.bit(Moves.tile(placement));
  }

  @Override
  Position position() {
    Position known = replayed;
    if (known == null) {
      known = requireNonNull(replay().previous());
      replayed = known;
    }
    return known;
  }

  private Position replay() {
    Position position = from;
    int next = 0;
    while (!position.isOver()) {
      int first = position.move(0);
      position = position.play(Moves.placesTile(first) ? placements[next++] : first);
    }
    return position;
  }
}
