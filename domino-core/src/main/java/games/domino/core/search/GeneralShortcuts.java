package games.domino.core.search;

import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.layout.FootLayout;
import games.domino.core.internal.layout.Layout;
import games.domino.core.internal.layout.LineLayout;
import games.domino.core.internal.layout.TrainLayout;
import games.domino.core.internal.round.GeneralPosition;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.Symmetry;
import games.domino.core.internal.round.Variant;

/** The solver's knowledge of a {@link GeneralPosition}. */
final class GeneralShortcuts extends Shortcuts {
  /** The course of play, and two words for any layout. */
  private static final int HEAD = 3;

  GeneralShortcuts(Variant variant) {
    super(variant);
  }

  @Override
  int keyLength() {
    return HEAD + 2 * variant.players();
  }

  /** A seat that may end its first turn by passing has a choice too, but that pass never counts. */
  @Override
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

  @Override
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
}
