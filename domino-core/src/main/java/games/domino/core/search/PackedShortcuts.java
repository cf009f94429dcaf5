package games.domino.core.search;

import games.domino.core.internal.Ends;
import games.domino.core.internal.Moves;
import games.domino.core.internal.PackedPosition;
import games.domino.core.internal.Position;
import games.domino.core.internal.Scoring;
import games.domino.core.internal.Symmetry;
import games.domino.core.internal.Tiles;

/** The solver's knowledge of a {@link PackedPosition}. */
final class PackedShortcuts extends Shortcuts {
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

  @Override
  boolean isDistinct(Position position, int move) {
    return Symmetry.isCanonical(variant, ((PackedPosition) position).ends(), move);
  }

  /** Moves that leave few replies are often best, and are the quickest to refute if not. */
  @Override
  int promise(Position position, int move) {
    PackedPosition packed = (PackedPosition) position;
    int tile = Moves.tile(move);
    int ends = Ends.after(packed.ends(), move, variant.spinner());
    long fitting = Ends.fitting(ends) & ~Tiles.bit(tile);
    int seat = position.turn();
    int replies = Long.bitCount(fitting & packed.mask(variant.seatAfter(seat)));
    int laterReplies = Long.bitCount(fitting & packed.mask(variant.seatBefore(seat)));
    int followUps = Long.bitCount(fitting & packed.mask(seat));
    Scoring scoring = variant.scoring();
    int points = scoring.scoresInPlay() ? scoring.points(position, move, ends) : 0;
    // The factors are those that needed the fewest positions for four-player deals.
    return Tiles.pips(tile)
        + (Tiles.isDouble(tile) ? 8 : 0)
        + 4 * points
        + (followUps == 0 ? 0 : 4 * followUps - 8)
        - (replies == 0 ? 0 : 16 + 30 * replies)
        - 8 * laterReplies;
  }
}
