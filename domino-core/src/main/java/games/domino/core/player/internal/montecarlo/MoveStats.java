package games.domino.core.player.internal.montecarlo;

import java.util.BitSet;
import java.util.function.IntToDoubleFunction;

/**
 * The weighted results of some moves that were tried in the same worlds. A move may be dropped, and
 * then keeps its own figures but can no longer be compared.
 */
public final class MoveStats {
  /** Stands in for the rare worlds not yet met, so that a short unanimous run proves little. */
  private static final double UNMET_VARIANCE = 0.1;

  private final double[] weights;
  private final double[] squaredWeights;
  private final double[] sums;
  private final double[] squares;

  /** For each pair of moves, the weighted sum of the squared differences of their results. */
  private final double[][] squaredGaps;

  public MoveStats(int moves) {
    weights = new double[moves];
    squaredWeights = new double[moves];
    sums = new double[moves];
    squares = new double[moves];
    squaredGaps = new double[moves][moves];
  }

  /** Adds one world. The function is asked once for each move that is tried, in order. */
  public void add(BitSet tried, IntToDoubleFunction result, double weight) {
    double[] results = new double[sums.length];
    for (int a = tried.nextSetBit(0); a >= 0; a = tried.nextSetBit(a + 1)) {
      results[a] = result.applyAsDouble(a);
    }
    for (int a = tried.nextSetBit(0); a >= 0; a = tried.nextSetBit(a + 1)) {
      weights[a] += weight;
      squaredWeights[a] += weight * weight;
      sums[a] += weight * results[a];
      squares[a] += weight * results[a] * results[a];
      for (int b = 0; b < sums.length; b++) {
        double gap = results[a] - results[b];
        squaredGaps[a][b] += weight * gap * gap;
      }
    }
  }

  public boolean wasTried(int move) {
    return weights[move] > 0;
  }

  /** How many worlds of equal weight would tell as much as those in which a move was tried. */
  public double worlds(int move) {
    return weights[move] * weights[move] / squaredWeights[move];
  }

  public double mean(int move) {
    return sums[move] / weights[move];
  }

  /** The standard error of a move's mean. */
  public double error(int move) {
    return errorOf(mean(move), squares[move] / weights[move], worlds(move));
  }

  /**
   * The standard error of the difference of two means, had there been so many times the worlds.
   * Sharing their worlds makes it smaller.
   */
  public double errorOfGap(int move, int other, double times) {
    double meanSquare = squaredGaps[move][other] / weights[move];
    return errorOf(mean(move) - mean(other), meanSquare, times * worlds(move));
  }

  /** How far one move's mean lies above another's, in standard errors of their difference. */
  public double lead(int move, int other) {
    return (mean(move) - mean(other)) / errorOfGap(move, other, 1);
  }

  private static double errorOf(double mean, double meanSquare, double worlds) {
    double variance = Math.max(meanSquare - mean * mean, 0);
    return Math.sqrt((variance + UNMET_VARIANCE / worlds) / worlds);
  }
}
