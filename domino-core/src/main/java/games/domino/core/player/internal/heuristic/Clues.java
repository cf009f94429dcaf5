package games.domino.core.player.internal.heuristic;

import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.SeenMove;
import games.domino.core.internal.round.Start;
import games.domino.core.internal.round.Variant;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * What an attentive spectator remembers of a round, updated move by move. It is a quick summary for
 * use in playouts: it never rules out a tile that a seat holds, but forgets some of what beliefs
 * can deduce.
 */
public abstract sealed class Clues permits LineClues, GeneralClues {
  public final RuleFamily family;
  final Variant variant;

  /** Whether the last move was a draw. */
  protected boolean justDrew;

  Clues(Variant variant) {
    this.variant = variant;
    family = RuleFamily.of(variant);
  }

  Clues(Clues other) {
    variant = other.variant;
    family = other.family;
    justDrew = other.justDrew;
  }

  /** The clues before the first move. */
  public static Clues before(Start start) {
    return start.variant().isPacked() ? new LineClues(start) : new GeneralClues(start);
  }

  public static Clues of(Observation seen) {
    return ofLast(Integer.MAX_VALUE, seen);
  }

  /** The whole table, but of the hands only what the last few moves have shown. */
  public static Clues ofLast(int moves, Observation seen) {
    Clues clues = before(seen.start());
    List<SeenMove> history = seen.history();
    int toCome = history.size();
    for (SeenMove step : history) {
      clues.observe(step.seat(), step.move());
      if (--toCome == moves) {
        clues.forgetHands();
      }
    }
    return clues;
  }

  /** The seat's legal moves, with one of each set of twins. */
  public final int[] distinctMoves(Observation seen) {
    return IntStream.range(0, seen.moveCount())
        .map(seen::move)
        .filter(move -> canonical(move) == move)
        .toArray();
  }

  /** The first of the seat's moves with the highest score. Only one of any twins is scored. */
  public final int bestMove(Observation seen, IntToDoubleFunction score) {
    int best = seen.move(0);
    double bestScore = Double.NEGATIVE_INFINITY;
    for (int n = 0, count = seen.moveCount(); n < count; n++) {
      int move = seen.move(n);
      double scored = canonical(move) == move ? score.applyAsDouble(move) : bestScore;
      best = scored > bestScore ? move : best;
      bestScore = Math.max(scored, bestScore);
    }
    return best;
  }

  public abstract Clues copy();

  public abstract void observe(int seat, int move);

  /** Forgets what the moves so far have shown of the hands, as a weak player does. */
  abstract void forgetHands();

  /** The decision of the seat on turn, at the moment that these clues have reached. */
  public final MoveScorer scorer(Observation seen) {
    // House points count in a match, but do not decide who wins a round.
    return variant.house() == null || seen.start().score().isSingleRound()
        ? builtInScorer(seen)
        : new HouseScorer(builtInScorer(seen), seen);
  }

  abstract MoveScorer builtInScorer(Observation seen);

  /** The first of the legal moves that lead to the same game as this one. */
  public abstract int canonical(int move);

  /** The tiles in the hands and the boneyard. */
  public abstract TileSet offTable();
}
