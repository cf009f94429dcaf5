package games.domino.sim.internal.stats;

import java.util.Arrays;

/** The log-likelihood ratio of the generalised SPRT on the counts of deals by score. */
public final class Likelihood {
  /** Stands in for a count of zero, so that every score stays possible. */
  private static final double UNSEEN = 0.001;

  /** Enough halvings to exhaust a double. */
  private static final int BISECTIONS = 80;

  private Likelihood() {}

  public static double logRatio(long[] pairs, double elo0, double elo1) {
    double[] counts = Arrays.stream(pairs).mapToDouble(n -> n == 0 ? UNSEEN : n).toArray();
    return logLikelihood(counts, elo1) - logLikelihood(counts, elo0);
  }

  /**
   * Up to a constant, the log-likelihood of the likeliest distribution whose mean is the Elo's
   * expected score. StrictMath makes a test stop at the same game on every machine.
   */
  private static double logLikelihood(double[] counts, double elo) {
    double expected = 1 / (1 + StrictMath.pow(10, -elo / 400));
    double best = counts.length - 1;
    double low = -1 / (1 - expected);
    double high = 1 / expected;
    for (int step = 0; step < BISECTIONS; step++) {
      double theta = (low + high) / 2;
      double slope = 0;
      for (int i = 0; i < counts.length; i++) {
        double gap = i / best - expected;
        slope += counts[i] * gap / (1 + theta * gap);
      }
      if (slope > 0) {
        low = theta;
      } else {
        high = theta;
      }
    }
    double sum = 0;
    for (int i = 0; i < counts.length; i++) {
      sum -= counts[i] * StrictMath.log1p((low + high) / 2 * (i / best - expected));
    }
    return sum;
  }
}
