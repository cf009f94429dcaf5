package games.domino.core.search;

import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.round.PackedPosition;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.Variant;
import games.domino.core.internal.scoring.Result;

/**
 * One run of the solver: fail-soft alpha-beta with null windows, which close in on the value as in
 * MTD(f). Values are good for side 0.
 */
final class AlphaBeta {
  /** Beyond the table's range, since house points may be, and they never go in the table. */
  private static final int INFINITY = 1 << 30;

  private static final int NODES_BETWEEN_CHECKS = 10_000;

  private final Variant variant;
  private final Shortcuts shortcuts;
  private final long nodeLimit;
  private final TranspositionTable table;
  private final MoveStack moves = new MoveStack();
  private long nodes;
  private long nextCheck;

  AlphaBeta(Position root, long nodeLimit) {
    this.nodeLimit = nodeLimit;
    variant = root.variant();
    shortcuts = root instanceof PackedPosition ? new PackedShortcuts(root) : new Shortcuts(variant);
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
      guess = bound(position, threshold);
      if (guess >= threshold) {
        lower = guess;
      } else {
        upper = guess;
      }
    }
    return lower;
  }

  /** A move after which a position still has its value. */
  int moveThatKeeps(Position position, int value) {
    int move = shortcuts.onlyMove(position);
    if (move != Shortcuts.CHOICE) {
      return move;
    }
    boolean maximising = maximises(position);
    int threshold = maximising ? value : value + 1;
    int entry = shortcuts.hasKey(position) ? table.find(position) : TranspositionTable.ABSENT;
    int below = moves.open(entry == TranspositionTable.ABSENT ? Tiles.NONE : table.bestTile(entry));
    shortcuts.offerMoves(position, moves);
    do {
      move = moves.popBest(below);
    } while (moves.size() > below
        && (bound(position.play(move), threshold) >= threshold) != maximising);
    moves.close(below);
    return move;
  }

  /** A lower bound on the value that reaches the threshold, or else an upper bound below it. */
  private int bound(Position from, int threshold) {
    Position position = from;
    while (true) {
      if (++nodes > nextCheck) {
        checkLimits();
      }
      if (position.isOver()) {
        return margin(position);
      }
      int move = shortcuts.onlyMove(position);
      if (move == Shortcuts.CHOICE) {
        return boundOfChoice(position, threshold);
      }
      position = position.play(move);
    }
  }

  private void checkLimits() {
    if (nodes > nodeLimit) {
      throw new NodeLimitException(nodeLimit);
    }
    Solver.checkInterrupt();
    nextCheck = Math.min(nodes + NODES_BETWEEN_CHECKS, nodeLimit);
  }

  private int boundOfChoice(Position position, int threshold) {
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
    int favourite = Tiles.NONE;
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
    int below = moves.open(favourite);
    shortcuts.offerMoves(position, moves);
    int best = maximising ? -INFINITY : INFINITY;
    while (moves.size() > below && (best >= threshold) != maximising) {
      int move = moves.popBest(below);
      int value = bound(position.play(move), threshold);
      if (maximising ? value > best : value < best) {
        best = value;
        favourite = Moves.tile(move);
      }
    }
    moves.close(below);
    if (hasKey) {
      table.store(position, best - scored, best >= threshold, favourite);
    }
    return best;
  }

  private boolean maximises(Position position) {
    return variant.sideOf(position.turn()) == 0;
  }
}
