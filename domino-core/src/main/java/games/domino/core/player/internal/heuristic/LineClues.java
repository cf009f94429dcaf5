package games.domino.core.player.internal.heuristic;

import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.layout.Ends;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Start;
import games.domino.core.internal.round.Symmetry;
import java.util.Arrays;

/** The clues on a packed line, where a set of tiles is one mask. */
public non-sealed class LineClues extends Clues {
  private static final int MASKS = 3;

  /** The tiles that none of a seat's tiles can be. */
  private static final int LACKED_BY_ALL = 0;

  /** The tiles that have fitted whenever it was stuck. Only tiles drawn since can be these. */
  private static final int LACKED_BY_OLD = 1;

  /** The suits that it has chosen to leave open. */
  private static final int SHOWN = 2;

  private final long[] masks;
  private final int[] sizes;

  /** For each seat, at most how many of its tiles it drew and could not play at once. */
  private final int[] newTiles;

  private long unplayed;
  private int ends;
  private int drawable;

  public LineClues(Start start) {
    super(start.variant());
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

  protected LineClues(LineClues other) {
    super(other);
    masks = other.masks.clone();
    sizes = other.sizes.clone();
    newTiles = other.newTiles.clone();
    unplayed = other.unplayed;
    ends = other.ends;
    drawable = other.drawable;
  }

  @Override
  public Clues copy() {
    return new LineClues(this);
  }

  @Override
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

  @Override
  void forgetHands() {
    Arrays.fill(masks, 0);
    Arrays.fill(newTiles, 0);
  }

  @Override
  MoveScorer builtInScorer(Observation seen) {
    return family.isPlain() ? new LineScorer(this, seen) : new BonusScorer(this, seen);
  }

  @Override
  public int canonical(int move) {
    return Symmetry.canonical(variant, ends, move);
  }

  @Override
  public TileSet offTable() {
    return new TileSet(unplayed, 0);
  }

  public int ends() {
    return ends;
  }

  public long unplayed() {
    return unplayed;
  }

  int size(int seat) {
    return sizes[seat];
  }

  public int drawable() {
    return drawable;
  }

  /** Another seat's hand, for a seat that cannot see the given tiles. */
  public HiddenHand hiddenHand(int seat, long unseen) {
    int at = MASKS * seat;
    return new HiddenHand(
        sizes[seat],
        newTiles[seat],
        unseen & ~masks[at + LACKED_BY_ALL],
        unseen & ~masks[at + LACKED_BY_OLD],
        masks[at + SHOWN]);
  }

  /** What a placement scores by the count, on these ends or on others that may come. */
  public int pointsOfCount(int before, int move) {
    return variant.scoring().pointsOfCount(Ends.after(before, move, variant.spinner()), move);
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
