package games.domino.core.player.internal.heuristic;

import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Variant;
import games.domino.core.internal.scoring.MatchScore;
import games.domino.core.player.internal.value.RoundValue;
import java.util.function.IntUnaryOperator;

/** Adds what a move scores at once under house rules, which the tuned weights know nothing of. */
record HouseScorer(MoveScorer builtIn, Observation seen) implements MoveScorer {
  /** The score for a round's worth of points: about what the weights give them in All Fives. */
  private static final double ROUND = 100;

  private static final double MATCH = 1e12;

  @Override
  public double score(int move, Weights weights) {
    return builtIn.score(move, weights) + worthOfPoints(move);
  }

  /** A casual player is not taken to know the house rules, which also keeps playouts cheap. */
  @Override
  public double greedyScore(int move) {
    return builtIn.greedyScore(move);
  }

  private double worthOfPoints(int move) {
    Variant variant = seen.variant();
    MatchScore match = seen.start().score();
    IntUnaryOperator after = seen.pointsInPlayAfter(move);
    int side = variant.sideOf(seen.seat());
    double gain = 0;
    int bestRival = 0;
    for (int each = 0; each < variant.sides(); each++) {
      double scored = after.applyAsInt(each) - seen.pointsInPlay(each);
      gain += each == side ? scored : -scored / (variant.sides() - 1);
      int total = match.scores().get(each) + after.applyAsInt(each);
      bestRival = each == side ? bestRival : Math.max(bestRival, total);
    }
    int own = match.scores().get(side) + after.applyAsInt(side);
    if (variant.mayStopAtTarget()
        && match.target() > 0
        && Math.max(own, bestRival) >= match.target()) {
      return MATCH * Integer.signum(own - bestRival);
    }
    return (variant.match().lowestWins() ? -gain : gain) * ROUND / new RoundValue(variant).step();
  }
}
