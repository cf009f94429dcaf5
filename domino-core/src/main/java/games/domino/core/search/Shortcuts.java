package games.domino.core.search;

import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.Variant;
import games.domino.core.internal.scoring.ScoringRule.Reads;

/** What the solver knows of one kind of position, besides its rules. */
abstract sealed class Shortcuts permits PackedShortcuts, GeneralShortcuts {
  static final int CHOICE = -1;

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
  abstract int keyLength();

  /**
   * Spells all that the rest of the round depends on, for a position that {@link #hasKey} and in
   * which the seat on turn has a choice. The first word is never 0.
   */
  abstract void writeKey(Position position, long[] key);

  /** The one move worth searching in a round that is not over, or else {@link #CHOICE}. */
  int onlyMove(Position position) {
    return position.moveCount() == 1 ? position.move(0) : CHOICE;
  }

  /**
   * Offers each legal move of a seat that has a choice, but only one of two twins, with a guess at
   * its worth.
   */
  abstract void offerMoves(Position position, MoveStack moves);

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
