package games.domino.core.search;

import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.layout.FootLayout;
import games.domino.core.internal.layout.Layout;
import games.domino.core.internal.layout.LineLayout;
import games.domino.core.internal.layout.TrainLayout;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.Symmetry;
import games.domino.core.internal.round.Variant;
import games.domino.core.internal.scoring.Scoring.Reads;

/** What the solver knows of any position, besides its rules. A packed one has quicker ways. */
sealed class Shortcuts permits PackedShortcuts {
  static final int CHOICE = -1;

  /** The words that a key starts with: the course of play, and two for any layout. */
  private static final int HEAD = 3;

  final Variant variant;
  private final boolean readsHistory;
  private final boolean readsOpening;
  private final boolean readsLastPlacer;

  Shortcuts(Variant variant) {
    this.variant = variant;
    readsHistory = variant.scoring().reads(Reads.HISTORY);
    readsOpening = variant.scoring().reads(Reads.OPENING);
    readsLastPlacer = variant.scoring().reads(Reads.LAST_PLACER);
  }

  /** How many words a key has: two or more. */
  int keyLength() {
    return HEAD + 2 * variant.players();
  }

  /**
   * Spells all that the rest of the round depends on, for a position that {@link #hasKey} and in
   * which the seat on turn has a choice. The first word is never 0. A seat that may end its first
   * turn by passing has a choice too, but that pass never counts.
   */
  void writeKey(Position position, long[] key) {
    long marks = 0;
    key[1] = 0;
    key[2] = 0;
    Layout layout = position.layout();
    if (layout instanceof LineLayout line) {
      key[1] = Symmetry.key(variant, line.ends());
    } else if (layout instanceof TrainLayout trains) {
      key[1] = trains.values();
      key[2] = trains.openDoubles();
      marks = (long) trains.markers() << 18 | (long) trains.started() << 9 | trains.firstTurns();
    } else if (layout instanceof FootLayout foot) {
      for (int arm = 0; arm < Long.bitCount(foot.places()); arm++) {
        key[1 + arm / 16] |= (long) foot.value(Moves.FIRST_ARM + arm) << (4 * (arm % 16));
      }
      marks = foot.bare();
    }
    // Adding 2 keeps the word above 0 when nobody is out.
    key[0] = marks << 20 | (position.firstOut() + 2L) << Short.SIZE | course(position);
    for (int seat = 0; seat < variant.players(); seat++) {
      key[HEAD + 2 * seat] = position.hand(seat).packed();
      key[HEAD + 2 * seat + 1] = position.hand(seat).wide();
    }
  }

  /** The one move worth searching in a round that is not over, or else {@link #CHOICE}. */
  int onlyMove(Position position) {
    return position.moveCount() == 1 ? position.move(0) : CHOICE;
  }

  /**
   * Offers each legal move of a seat that has a choice, but only one of two twins, with a guess at
   * its worth.
   */
  void offerMoves(Position position, MoveStack moves) {
    for (int n = position.moveCount() - 1; n >= 0; n--) {
      int move = position.move(n);
      if (!(position.layout() instanceof LineLayout line)
          || Symmetry.isCanonical(variant, line.ends(), move)) {
        moves.push(move, promise(position, move));
      }
    }
  }

  /** Heavy tiles first, and moves that leave the next seat few replies. */
  private int promise(Position position, int move) {
    if (!Moves.placesTile(move)) {
      return -1000;
    }
    int next = variant.seatAfter(position.turn());
    TileSet fitting = position.layout().after(position.turn(), move).fitting(next);
    return Tiles.pips(Moves.tile(move)) - 8 * fitting.and(position.hand(next)).size();
  }

  /** Whether a position goes in the table, which needs scoring to read no more than a key holds. */
  boolean hasKey(Position position) {
    return !readsHistory && !(readsOpening && position.onTable() < 2);
  }

  /** The turn, the number of draws and, if scoring reads it, the last placer, in 13 bits. */
  final int course(Position position) {
    int lastPlacer = readsLastPlacer ? position.lastPlacer() : 0;
    return (position.drawn() << 6) | (lastPlacer << 3) | position.turn();
  }
}
