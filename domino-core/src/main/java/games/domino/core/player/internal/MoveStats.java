package games.domino.core.player.internal;

/** The weighted results of some moves that were tried in the same worlds. */
final class MoveStats {
  /** Stands in for the rare worlds not yet met, so that a short unanimous run proves little. */
  private static final double UNMET_VARIANCE = 0.1;

  private final double[] sums;

  /** For each pair of moves, the weighted sum of the squared differences of their results. */
  private final double[][] squaredGaps;

  private double weight;
  private double squaredWeight;

  MoveStats(int moves) {
    sums = new double[moves];
    squaredGaps = new double[moves][moves];
  }

  void add(double[] results, double worldWeight) {
    weight += worldWeight;
    squaredWeight += worldWeight * worldWeight;
    for (int a = 0; a < sums.length; a++) {
      sums[a] += worldWeight * results[a];
      for (int b = 0; b < sums.length; b++) {
        double gap = results[a] - results[b];
        squaredGaps[a][b] += worldWeight * gap * gap;
      }
    }
  }

  boolean isEmpty() {
    return weight == 0;
  }

  /** The weight of all the worlds so far. */
  double weight() {
    return weight;
  }

  double mean(int move) {
    return sums[move] / weight;
  }

  /** How far one move's mean lies above another's, in standard errors of their difference. */
  double lead(int move, int other) {
    double worlds = weight * weight / squaredWeight;
    double gap = mean(move) - mean(other);
    double variance = Math.max(squaredGaps[move][other] / weight - gap * gap, 0);
    return gap / Math.sqrt((variance + UNMET_VARIANCE / worlds) / worlds);
  }
}
