package games.domino.core.internal;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/**
 * Plays a round on a line of two ends to its close, with no position for each move. It is then the
 * past of the last position, and makes those before it if someone asks.
 *
 * <p>Its state is in fields, and the hands are with the choosers. As local variables they would be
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

  /** The end of the round, which must not be over yet. Every chooser must have a reflex. */
  Position run(Chooser onTurn) {
    Chooser chooser = onTurn;
    do {
      chooser.hand = from.mask(chooser.seat);
      chooser = chooser.next();
    } while (chooser != onTurn);
    if (ends == Ends.EMPTY) {
      place(onTurn, onTurn.choose(from));
      chooser = onTurn.next();
    }
    Chooser next = onTurn.hand == 0 ? chooser : playFrom(chooser);
    return from.after(this, next, ends, Position.endStatus(next.seat, drawn, passes), lastMove);
  }

  /** Returns the chooser after the one that ends the round. */
  private Chooser playFrom(Chooser onTurn) {
    Chooser chooser = onTurn;
    // The next move waits for these, and reading them from the ends again would take longer.
    long left = Ends.fitting(ends, Moves.LEFT);
    long right = Ends.fitting(ends, Moves.RIGHT);
    while (true) {
      // A forced move is picked too: a generator must be used as in any other game.
      Fits fits = new Fits(chooser.hand & left, chooser.hand & right);
      int picked = chooser.pick(fits);
      if (fits.any()) {
        int placement = fits.placement(picked);
        place(chooser, placement);
        long change = Tiles.suitChange(Moves.tile(placement));
        long onRight = change & -Moves.place(placement); // LEFT is 0 and RIGHT is 1.
        left ^= change ^ onRight;
        right ^= onRight;
        if (chooser.hand == 0) {
          return chooser.next();
        }
        chooser = chooser.next();
      } else if (setup.mayDraw(drawn, lastMove)) {
        chooser.hand |= Tiles.bit(setup.dealt().boneyardTile(drawn++));
        lastMove = Moves.DRAW;
      } else {
        passes = setup.passesToBlock(drawn, passes + 1);
        lastMove = Moves.PASS;
        if (setup.isBlockedBy(passes)) {
          return chooser.next();
        }
        chooser = chooser.next();
      }
    }
  }

  private void place(Chooser chooser, int placement) {
    ends = Ends.after(ends, placement, false);
    placements[placed++] = (short) placement;
    passes = 0;
    lastMove = placement;
    chooser.hand ^= Tiles.bit(Moves.tile(placement));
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
