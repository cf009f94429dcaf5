package games.domino.core.search;

import com.google.common.primitives.Ints;
import games.domino.core.internal.Moves;
import games.domino.core.internal.PackedPosition;
import games.domino.core.internal.Position;
import games.domino.core.internal.Result;
import games.domino.core.internal.Variant;

/**
 * One run of the solver: fail-soft alpha-beta with null windows, which close in on the value as in
 * MTD(f). Values are good for side 0.
 */
final class AlphaBeta {
  private static final int INFINITY = TranspositionTable.INFINITY;

  private static final int MOVE_BITS = Integer.SIZE - Integer.numberOfLeadingZeros(Moves.LIMIT);

  /** More than any move's promise. */
  private static final int FIRST = 100_000;

  private final Variant variant;
  private final Shortcuts shortcuts;
  private final long nodeLimit;
  private final TranspositionTable table;
  private long nodes;

  /** The moves of each position on the current path, each with its promise in the high bits. */
  private int[] stack = new int[256];

  AlphaBeta(Position root, long nodeLimit) {
    this.nodeLimit = nodeLimit;
    variant = root.variant();
    shortcuts =
        root instanceof PackedPosition ? new PackedShortcuts(root) : new GeneralShortcuts(variant);
    table = new TranspositionTable(shortcuts);
  }

  /** The value of a finished round. */
  static int margin(Position end) {
    Result result = Result.of(end);
    int lead = result.points(0) - result.points(1);
    return end.variant().match().lowestWins() ? -lead : lead;
  }

  int value(Position position) {
    int lower = -INFINITY;
    int upper = INFINITY;
    int guess = 0;
    while (lower < upper) {
      int threshold = Math.max(guess, lower + 1);
      guess = bound(position, threshold, 0);
      if (guess >= threshold) {
        lower = guess;
      } else {
        upper = guess;
      }
    }
    return lower;
  }

  /** The first legal move after which a position still has its value. */
  int moveThatKeeps(Position position, int value) {
    boolean maximising = maximises(position);
    int threshold = maximising ? value : value + 1;
    int last = position.moveCount() - 1;
    for (int n = 0; n < last; n++) {
      if ((bound(position.play(position.move(n)), threshold, 0) >= threshold) == maximising) {
        return position.move(n);
      }
    }
    return position.move(last);
  }

  /** A lower bound on the value that reaches the threshold, or else an upper bound below it. */
  private int bound(Position from, int threshold, int stackTop) {
    Position position = from;
    while (true) {
      if (++nodes > nodeLimit) {
        throw new NodeLimitException(nodeLimit);
      }
      if (position.isOver()) {
        return margin(position);
      }
      if (position.moveCount() > 1) {
        return boundOfChoice(position, threshold, stackTop);
      }
      position = position.play(position.move(0));
    }
  }

  private int boundOfChoice(Position position, int threshold, int stackTop) {
    // A side that needs more points than are left to win has failed already.
    if (!variant.scoring().scoresInPlay()) {
      int gainer = (threshold > 0) != variant.match().lowestWins() ? 0 : 1;
      int most = variant.scoring().most(position, gainer);
      if (threshold > 0 ? most < threshold : -most >= threshold) {
        return threshold > 0 ? most : -most;
      }
    }
    // The table holds what is still to be scored, which is the same however a position arose.
    int scored = position.pointsInPlay(0) - position.pointsInPlay(1);
    boolean hasKey = shortcuts.hasKey(position);
    int entry = hasKey ? table.find(position) : TranspositionTable.ABSENT;
    int favourite = -1;
    if (entry != TranspositionTable.ABSENT) {
      if (scored + table.lower(entry) >= threshold) {
        return scored + table.lower(entry);
      }
      if (scored + table.upper(entry) < threshold) {
        return scored + table.upper(entry);
      }
      favourite = table.bestTile(entry);
    }
    boolean maximising = maximises(position);
    int end = pushMoves(position, favourite, stackTop);
    int best = maximising ? -INFINITY : INFINITY;
    for (int i = stackTop; i < end && (best >= threshold) != maximising; i++) {
      int move = stack[i] & ((1 << MOVE_BITS) - 1);
      int value = bound(position.play(move), threshold, end);
      if (maximising ? value > best : value < best) {
        best = value;
        favourite = Moves.tile(move);
      }
    }
    if (hasKey) {
      table.store(position, best - scored, best >= threshold, favourite);
    }
    return best;
  }

  /** Puts the moves on the stack, most promising first, and returns its new top. */
  private int pushMoves(Position position, int favourite, int stackTop) {
    int count = position.moveCount();
    stack = Ints.ensureCapacity(stack, stackTop + count, stack.length);
    int end = stackTop;
    for (int n = count - 1; n >= 0; n--) {
      int move = position.move(n);
      if (shortcuts.isDistinct(position, move)) {
        int promise = Moves.tile(move) == favourite ? FIRST : shortcuts.promise(position, move);
        int ranked = (promise << MOVE_BITS) | move;
        int i = end++;
        for (; i > stackTop && stack[i - 1] < ranked; i--) {
          stack[i] = stack[i - 1];
        }
        stack[i] = ranked;
      }
    }
    return end;
  }

  private boolean maximises(Position position) {
    return variant.sideOf(position.turn()) == 0;
  }
}
