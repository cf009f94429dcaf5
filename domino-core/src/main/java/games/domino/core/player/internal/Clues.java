package games.domino.core.player.internal;

import games.domino.core.PlayedMove;
import games.domino.core.PlayerView;
import games.domino.core.internal.Layout;
import games.domino.core.internal.Moves;
import games.domino.core.internal.Tiles;
import games.domino.core.internal.Variant;
import games.domino.core.search.internal.Codes;
import java.util.Arrays;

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

  private final Variant variant;
  private final long[] masks;
  private final int[] sizes;

  /** For each seat, at most how many of its tiles it drew and could not play at once. */
  private final int[] newTiles;

  private long unplayed;
  private int layout = Layout.EMPTY;
  private int drawn;
  private boolean justDrew;

  /** The clues before the first move. */
  public Clues(Variant variant) {
    this.variant = variant;
    masks = new long[MASKS * variant.players()];
    sizes = new int[variant.players()];
    newTiles = new int[variant.players()];
    Arrays.fill(sizes, variant.handSize());
    unplayed = variant.tiles();
  }

  public static Clues of(PlayerView view) {
    Clues clues = new Clues(Variant.of(view.rules().options()));
    for (PlayedMove entry : view.history()) {
      clues.observe(entry.seat(), Codes.of(entry.move()));
    }
    return clues;
  }

  public Clues copy() {
    Clues copy = new Clues(variant);
    copy.resetTo(this);
    return copy;
  }

  /** Becomes a copy of other clues under the same rules. */
  void resetTo(Clues other) {
    System.arraycopy(other.masks, 0, masks, 0, masks.length);
    System.arraycopy(other.sizes, 0, sizes, 0, sizes.length);
    System.arraycopy(other.newTiles, 0, newTiles, 0, newTiles.length);
    unplayed = other.unplayed;
    layout = other.layout;
    drawn = other.drawn;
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
      drawn++;
    }
  }

  public Variant variant() {
    return variant;
  }

  int layout() {
    return layout;
  }

  long unplayed() {
    return unplayed;
  }

  int size(int seat) {
    return sizes[seat];
  }

  int drawable() {
    return variant.drawable() - drawn;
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
    layout = Layout.after(layout, move, variant.spinner());
    unplayed &= ~Tiles.bit(tile);
    sizes[seat]--;
    if (!justDrew) {
      int end = Moves.end(move);
      masks[at + SHOWN] |=
          end == Moves.OPENING ? Layout.fitting(layout) : Layout.fitting(layout, end);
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
    long fitting = Layout.fitting(layout);
    if (justDrew) {
      // The tile just drawn stays in hand, and all that is known of it is that it does not fit.
      newTiles[seat]++;
      masks[at + LACKED_BY_ALL] = fitting;
    }
    masks[at + LACKED_BY_ALL] |= fitting;
    masks[at + LACKED_BY_OLD] |= fitting;
  }
}
