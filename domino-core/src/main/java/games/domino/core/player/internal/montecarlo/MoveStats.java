package games.domino.core.player.internal.montecarlo;

/** The weighted results of some moves that were tried in the same worlds. */
public final class MoveStats {
  /** Stands in for the rare worlds not yet met, so that a short unanimous run proves little. */
  private static final double UNMET_VARIANCE = 0.1;

  private final double[] sums;
  private final double[] squares;

  /** For each pair of moves, the weighted sum of the squared differences of their results. */
  private final double[][] squaredGaps;

  private double weight;
  private double squaredWeight;

  public MoveStats(int moves) {
    sums = new double[moves];
    squares = new double[moves];
    squaredGaps = new double[moves][moves];
  }

  public void add(double[] results, double worldWeight) {
    weight += worldWeight;
    squaredWeight += worldWeight * worldWeight;
    for (int a = 0; a < sums.length; a++) {
      sums[a] += worldWeight * results[a];
      squares[a] += worldWeight * results[a] * results[a];
      for (int b = 0; b < sums.length; b++) {
        double gap = results[a] - results[b];
        squaredGaps[a][b] += worldWeight * gap * gap;
      }
    }
  }

  public boolean isEmpty() {
    return weight == 0;
  }

  /** The weight of all the worlds so far. */
  public double weight() {
    return weight;
  }

  public double mean(int move) {
    return sums[move] / weight;
  }

  /** The standard error of a move's mean. */
  public double error(int move) {
    return errorOf(mean(move), squares[move]);
  }

  /** The standard error of the difference of two means. Sharing their worlds makes it smaller. */
  public double errorOfGap(int move, int other) {
    return errorOf(mean(move) - mean(other), squaredGaps[move][other]);
  }

  /** How far one move's mean lies above another's, in standard errors of their difference. */
  public double lead(int move, int other) {
    return (mean(move) - mean(other)) / errorOfGap(move, other);
  }

  private double errorOf(double mean, double sumOfSquares) {
    double worlds = weight * weight / squaredWeight;
    double variance = Math.max(sumOfSquares / weight - mean * mean, 0);
    return Math.sqrt((variance + UNMET_VARIANCE / worlds) / worlds);
  }
}
