package games.domino.core.player.internal;

import games.domino.core.internal.Ends;
import games.domino.core.internal.Moves;
import games.domino.core.internal.Observation;
import games.domino.core.internal.Start;
import games.domino.core.internal.Step;
import games.domino.core.internal.Tiles;
import games.domino.core.internal.Variant;

/**
 * What an attentive spectator remembers of a round, updated move by move. It is a quick summary for
 * use in playouts: it never rules out a tile that a seat holds, but forgets some of what beliefs
 * can deduce.
 */
public final class Clues {
  private static final int MASKS = 3;

  /** The tiles that none of a seat's tiles can be. */
  private static final int LACKED_BY_ALL = 0;

  /** The tiles that have fitted whenever it was stuck. Only tiles drawn since can be these. */
  private static final int LACKED_BY_OLD = 1;

  /** The suits that it has chosen to leave open. */
  private static final int SHOWN = 2;

  private final Start start;
  private final Variant variant;
  private final long[] masks;
  private final int[] sizes;

  /** For each seat, at most how many of its tiles it drew and could not play at once. */
  private final int[] newTiles;

  private long unplayed;
  private int ends;
  private int drawable;
  private boolean justDrew;

  /** The clues before the first move. */
  public Clues(Start start) {
    this.start = start;
    variant = start.variant();
    masks = new long[MASKS * variant.players()];
    sizes = new int[variant.players()];
    newTiles = new int[variant.players()];
    for (int seat = 0; seat < sizes.length; seat++) {
      sizes[seat] = start.handSize(seat);
    }
    unplayed = start.tiles().packed();
    ends = start.ends();
    drawable = start.drawable();
  }

  public static Clues of(Observation seen) {
    Clues clues = new Clues(seen.start());
    for (Step step : seen.history()) {
      clues.observe(step.seat(), step.move());
    }
    return clues;
  }

  public Clues copy() {
    Clues copy = new Clues(start);
    copy.resetTo(this);
    return copy;
  }

  /** Becomes a copy of other clues under the same rules. */
  void resetTo(Clues other) {
    System.arraycopy(other.masks, 0, masks, 0, masks.length);
    System.arraycopy(other.sizes, 0, sizes, 0, sizes.length);
    System.arraycopy(other.newTiles, 0, newTiles, 0, newTiles.length);
    unplayed = other.unplayed;
    ends = other.ends;
    drawable = other.drawable;
    justDrew = other.justDrew;
  }

  public void observe(int seat, int move) {
    if (Moves.placesTile(move)) {
      notePlacement(seat, move);
    } else {
      noteStuck(seat);
    }
    justDrew = move == Moves.DRAW;
    if (justDrew) {
      sizes[seat]++;
      drawable--;
    }
  }

  public Variant variant() {
    return variant;
  }

  int ends() {
    return ends;
  }

  long unplayed() {
    return unplayed;
  }

  int size(int seat) {
    return sizes[seat];
  }

  int drawable() {
    return drawable;
  }

  /** Another seat's hand, for a seat that cannot see the given tiles. */
  HiddenHand hiddenHand(int seat, long unseen) {
    int at = MASKS * seat;
    return new HiddenHand(
        sizes[seat],
        newTiles[seat],
        unseen & ~masks[at + LACKED_BY_ALL],
        unseen & ~masks[at + LACKED_BY_OLD],
        masks[at + SHOWN]);
  }

  private void notePlacement(int seat, int move) {
    int tile = Moves.tile(move);
    int at = MASKS * seat;
    ends = Ends.after(ends, move, variant.spinner());
    unplayed &= ~Tiles.bit(tile);
    sizes[seat]--;
    if (!justDrew) {
      int end = Moves.place(move);
      masks[at + SHOWN] |= end == Moves.OPENING ? Ends.fitting(ends) : Ends.fitting(ends, end);
      if (newTiles[seat] > 0) {
        int used = Long.bitCount(masks[at + LACKED_BY_OLD] & Tiles.bit(tile));
        newTiles[seat] = Math.min(newTiles[seat] - used, sizes[seat]);
        if (newTiles[seat] == 0) {
          masks[at + LACKED_BY_ALL] = masks[at + LACKED_BY_OLD];
        }
      }
    }
  }

  private void noteStuck(int seat) {
    int at = MASKS * seat;
    long fitting = Ends.fitting(ends);
    if (justDrew) {
      // The tile just drawn stays in hand, and all that is known of it is that it does not fit.
      newTiles[seat]++;
      masks[at + LACKED_BY_ALL] = fitting;
    }
    masks[at + LACKED_BY_ALL] |= fitting;
    masks[at + LACKED_BY_OLD] |= fitting;
  }
}
