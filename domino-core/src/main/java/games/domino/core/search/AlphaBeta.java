package games.domino.core.search;

import games.domino.core.internal.Layout;
import games.domino.core.internal.Moves;
import games.domino.core.internal.Position;
import games.domino.core.internal.Result;
import games.domino.core.internal.Tiles;
import games.domino.core.internal.Variant;
import games.domino.core.search.internal.Symmetry;

/**
 * One run of the solver: fail-soft alpha-beta with null windows, which close in on the value as in
 * MTD(f). Values are side 0's points less side 1's.
 */
final class AlphaBeta {
  private static final int INFINITY = TranspositionTable.INFINITY;

  /** A choice uses up a tile, and no tile gives more moves than there are ends. */
  private static final int STACK_SIZE = Tiles.COUNT * Tiles.COUNT * Moves.ENDS;

  private static final int MOVE_BITS = Integer.SIZE - Integer.numberOfLeadingZeros(Moves.LIMIT);

  /** More than any move's promise. */
  private static final int FIRST = 10_000;

  private final Variant variant;
  private final long nodeLimit;
  private final TranspositionTable table;
  private long nodes;

  /** The moves of each position on the current path, each with its promise in the high bits. */
  private final int[] stack = new int[STACK_SIZE];

  AlphaBeta(Variant variant, long nodeLimit) {
    this.variant = variant;
    this.nodeLimit = nodeLimit;
    this.table = new TranspositionTable(variant);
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
        Result result = Result.of(position);
        return result.points(0) - result.points(1);
      }
      if (position.moveCount() > 1) {
        return boundOfChoice(position, threshold, stackTop);
      }
      position = position.play(position.move(0));
    }
  }

  /** Whether no more pips can come into the hands, and no points but the award. */
  private boolean awardOnlyShrinks(Position position) {
    return !variant.fives() && position.drawn() == variant.drawable();
  }

  private int boundOfChoice(Position position, int threshold, int stackTop) {
    // A side that needs more points than are left to win has failed already.
    if (awardOnlyShrinks(position)) {
      int most = Result.mostAward(position, threshold > 0 ? 0 : 1);
      if (threshold > 0 ? most < threshold : -most >= threshold) {
        return threshold > 0 ? most : -most;
      }
    }
    // The table holds what is still to be scored, which is the same however a position arose.
    int scored = position.pointsInPlay(0) - position.pointsInPlay(1);
    int entry = table.find(position);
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
    table.store(position, best - scored, best >= threshold, favourite);
    return best;
  }

  /** Puts the moves on the stack, most promising first, and returns its new top. */
  private int pushMoves(Position position, int favourite, int stackTop) {
    int end = stackTop;
    for (int n = position.moveCount() - 1; n >= 0; n--) {
      int move = position.move(n);
      if (Symmetry.isCanonical(variant, position.layout(), move)) {
        int promise = Moves.tile(move) == favourite ? FIRST : promise(position, move);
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

  /** Moves that leave few replies are often best, and are the quickest to refute if not. */
  private int promise(Position position, int move) {
    int tile = Moves.tile(move);
    int layout = Layout.after(position.layout(), move, variant.spinner());
    long fitting = Layout.fitting(layout) & ~Tiles.bit(tile);
    int seat = position.turn();
    int replies = Long.bitCount(fitting & position.hand(variant.seatAfter(seat)));
    int laterReplies =
        Long.bitCount(fitting & position.hand(seat == 0 ? variant.players() - 1 : seat - 1));
    int followUps = Long.bitCount(fitting & position.hand(seat));
    int points = variant.fives() ? Position.fivesScore(layout, move) : 0;
    // The factors are those that needed the fewest positions for four-player deals.
    return Tiles.pips(tile)
        + (Tiles.isDouble(tile) ? 8 : 0)
        + 4 * points
        + (followUps == 0 ? 0 : 4 * followUps - 8)
        - (replies == 0 ? 0 : 16 + 30 * replies)
        - 8 * laterReplies;
  }

  private boolean maximises(Position position) {
    return variant.sideOf(position.turn()) == 0;
  }
}
