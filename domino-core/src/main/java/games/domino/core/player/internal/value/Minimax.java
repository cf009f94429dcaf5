package games.domino.core.player.internal.value;

import games.domino.core.internal.layout.Ends;
import games.domino.core.internal.layout.LineLayout;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.Symmetry;
import games.domino.core.internal.scoring.Result;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Perfect play for two seats on a packed line, with every tile face up. Unlike the public solver it
 * plays for the {@link RoundValue} rather than for points, and stores no positions, so that a
 * search can afford it hundreds of times.
 */
public final class Minimax {
  private static final int MOVE_BITS = 16;

  private record Ending(Result result, double worth) {}

  private final RoundValue roundValue;
  private int choicesLeft;

  /** It gives up for good after looking at so many choices. */
  public Minimax(RoundValue roundValue, int choices) {
    this.roundValue = roundValue;
    choicesLeft = choices;
  }

  /** How the round ends, or null if it gives up. */
  public @Nullable Result solve(Position position) {
    Ending ending = search(position, 0, 1);
    return ending == null ? null : ending.result();
  }

  /** Alpha-beta, in which side 0 seeks the highest worth. */
  private @Nullable Ending search(Position from, double alpha, double beta) {
    Position position = afterForcedMoves(from);
    if (position.isOver()) {
      Result result = Result.of(position);
      return new Ending(result, roundValue.game(result, 0));
    }
    if (choicesLeft-- <= 0) {
      return null;
    }
    boolean maximising = position.turn() == 0;
    double lower = alpha;
    double upper = beta;
    Ending best = null;
    for (int move : fewestRepliesFirst(position)) {
      Ending ending = search(position.play(move), lower, upper);
      if (ending == null) {
        return null;
      }
      if (best == null
          || (maximising ? ending.worth() > best.worth() : ending.worth() < best.worth())) {
        best = ending;
        lower = maximising ? Math.max(lower, best.worth()) : lower;
        upper = maximising ? upper : Math.min(upper, best.worth());
      }
      if (lower >= upper) {
        break;
      }
    }
    return best;
  }

  /** The next position in which a seat has a choice, or else the end of the round. */
  public static Position afterForcedMoves(Position from) {
    Position position = from;
    while (position.moveCount() == 1) {
      position = position.play(position.move(0));
    }
    return position;
  }

  /** The legal moves without their twins. This order needs about a third of the positions. */
  private static int[] fewestRepliesFirst(Position position) {
    long rival = position.hand(1 - position.turn()).packed();
    int before = ((LineLayout) position.layout()).ends();
    int[] moves = new int[position.moveCount()];
    int count = 0;
    for (int n = 0; n < moves.length; n++) {
      int move = position.move(n);
      if (Symmetry.canonical(position.variant(), before, move) == move) {
        int ends = Ends.after(before, move, position.variant().spinner());
        moves[count++] = Long.bitCount(rival & Ends.fitting(ends)) << MOVE_BITS | move;
      }
    }
    Arrays.sort(moves, 0, count);
    int[] ordered = new int[count];
    Arrays.setAll(ordered, n -> moves[n] & ((1 << MOVE_BITS) - 1));
    return ordered;
  }
}
