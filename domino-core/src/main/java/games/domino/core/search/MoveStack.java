package games.domino.core.search;

import com.google.common.primitives.Ints;
import games.domino.core.internal.bits.Moves;

/** The untried moves of each position on the solver's path, those of the newest on top. */
final class MoveStack {
  private static final int MOVE_BITS = Integer.SIZE - Integer.numberOfLeadingZeros(Moves.LIMIT);

  /** More than any promise differs from another. */
  private static final int FAVOUR = 100_000;

  /** Each move under its promise, so that the largest number is the one to try next. */
  private int[] ranked = new int[256];

  private int size;
  private int favouriteTile;

  /** Begins a position, whose moves with one tile come first. Returns the size beneath it. */
  int open(int favourite) {
    favouriteTile = favourite;
    return size;
  }

  void push(int move, int promise) {
    ranked = Ints.ensureCapacity(ranked, size + 1, size);
    int favour = Moves.tile(move) == favouriteTile ? FAVOUR : 0;
    ranked[size++] = ((promise + favour) << MOVE_BITS) | move;
  }

  int size() {
    return size;
  }

  /** Takes the most promising of a position's moves. Most need only one, so none are sorted. */
  int popBest(int below) {
    int best = ranked[--size];
    for (int i = below; i < size; i++) {
      int other = ranked[i];
      ranked[i] = Math.min(other, best);
      best = Math.max(other, best);
    }
    return best & ((1 << MOVE_BITS) - 1);
  }

  /** Drops what is left of a position's moves. */
  void close(int below) {
    size = below;
  }
}
