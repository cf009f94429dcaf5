package games.domino.core.search;

import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.layout.Ends;
import games.domino.core.internal.layout.LineLayout;
import games.domino.core.internal.round.PackedPosition;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.Symmetry;
import games.domino.core.internal.scoring.Scoring;

/** The solver's knowledge of a {@link PackedPosition}. */
final class PackedShortcuts extends Shortcuts {
  /** With so few tiles in hand and none to draw, searching again is quicker than the table. */
  private static final int SMALL_ENDING = 12;

  /** While tiles can be drawn, the same tiles can end up in different hands. */
  private final boolean ownersVary;

  PackedShortcuts(Position root) {
    super(root.variant());
    ownersVary = root.drawn() < root.setup().drawable();
  }

  @Override
  int keyLength() {
    return ownersVary ? 4 : 2;
  }

  @Override
  boolean hasKey(Position position) {
    return (ownersVary || Long.bitCount(((PackedPosition) position).heldMask()) > SMALL_ENDING)
        && super.hasKey(position);
  }

  /** Two moves in three are forced, so this is worth doing without a branch for each case. */
  @Override
  int onlyMove(Position position) {
    PackedPosition packed = (PackedPosition) position;
    int ends = packed.ends();
    if (ends == Ends.EMPTY || !variant.onlyEndValuesMatter()) {
      return super.onlyMove(position);
    }
    long left = Ends.fitting(ends, Moves.LEFT);
    long right = Ends.fitting(ends, Moves.RIGHT);
    long tiles = packed.maskOnTurn() & (left | right);
    if (tiles == 0) {
      return position.moveWhenStuck();
    }
    // Two suits share one tile, which goes on either end. Equal ends are twins, and share many.
    long shared = left & right;
    long fitsTwoWays = tiles & shared & (((shared & (shared - 1)) - 1) >> 63);
    if (((tiles & (tiles - 1)) | fitsTwoWays) != 0) {
      return CHOICE;
    }
    return Moves.placement(Tiles.first(tiles), Moves.RIGHT - Long.bitCount(tiles & left));
  }

  /** Earlier passes do not matter to a seat that is about to place a tile. */
  @Override
  void writeKey(Position position, long[] key) {
    PackedPosition packed = (PackedPosition) position;
    key[0] = packed.heldMask();
    key[1] = ((long) Symmetry.key(variant, packed.ends()) << Short.SIZE) | course(position);
    if (ownersVary) {
      key[2] = packed.mask(1) | packed.mask(3);
      key[3] = packed.mask(2) | packed.mask(3);
    }
  }

  /** Moves that leave few replies are often best, and are the quickest to refute if not. */
  @Override
  void offerMoves(Position position, MoveStack moves) {
    PackedPosition packed = (PackedPosition) position;
    int seat = position.turn();
    long own = packed.maskOnTurn();
    long next = packed.mask(variant.seatAfter(seat));
    long last = packed.mask(variant.seatBefore(seat));
    for (long places = places(packed.ends()); places != 0; places &= places - 1) {
      int place = Long.numberOfTrailingZeros(places);
      long tiles = place == Moves.OPENING ? own : own & Ends.fitting(packed.ends(), place);
      for (; tiles != 0; tiles &= tiles - 1) {
        int tile = Tiles.first(tiles);
        int move = Moves.placement(tile, place);
        int ends = Ends.after(packed.ends(), move, variant.spinner());
        long fitting = Ends.fitting(ends) & ~Tiles.bit(tile);
        int replies = Long.bitCount(fitting & next);
        int followUps = Long.bitCount(fitting & own);
        // The factors are those that needed the fewest positions for four-player deals.
        int promise =
            Tiles.pips(tile)
                + 8 * Long.bitCount(Tiles.DOUBLES & Tiles.bit(tile))
                + 4 * followUps
                - 8 * Math.min(followUps, 1)
                - 30 * replies
                - 16 * Math.min(replies, 1)
                - 8 * Long.bitCount(fitting & last);
        Scoring scoring = variant.scoring();
        int points = scoring.scoresInPlay() ? scoring.points(position, move, ends) : 0;
        moves.push(move, promise + 4 * points);
      }
    }
  }

  /** The places worth trying. An opener that has a choice may play any tile. */
  private long places(int ends) {
    if (ends == Ends.EMPTY) {
      return 1L << Moves.OPENING;
    }
    long twin = Symmetry.isCanonical(variant, ends, Moves.placement(0, Moves.RIGHT)) ? 0 : 1;
    return new LineLayout(ends, variant.spinner()).places() & ~(twin << Moves.RIGHT);
  }
}
