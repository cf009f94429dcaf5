package games.domino.core.search;

import games.domino.core.internal.Position;
import games.domino.core.internal.ScoringRule.Reads;
import games.domino.core.internal.Variant;

/** What the solver knows of one kind of position, besides its rules. */
abstract sealed class Shortcuts permits PackedShortcuts, GeneralShortcuts {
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

  /** How many words a key has. */
  abstract int keyLength();

  /**
   * Spells all that the rest of the round depends on, for a position that {@link #hasKey} and in
   * which the seat on turn has a choice. The first word is never 0.
   */
  abstract void writeKey(Position position, long[] key);

  /** Whether a move must be searched, and is not the twin of another. */
  abstract boolean isDistinct(Position position, int move);

  /** A guess at a move's worth, to try the best first. It is within some thousands of 0. */
  abstract int promise(Position position, int move);

  /** Whether scoring reads no more of the past than a key holds. */
  final boolean hasKey(Position position) {
    return !readsHistory && !(readsOpening && position.onTable() < 2);
  }

  /** The turn, the number of draws and, if scoring reads it, the last placer, in 13 bits. */
  final int course(Position position) {
    int lastPlacer = readsLastPlacer ? position.lastPlacer() : 0;
    return (position.drawn() << 6) | (lastPlacer << 3) | position.turn();
  }
}
