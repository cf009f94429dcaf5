package games.domino.sim;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Longs;
import java.util.Arrays;

/**
 * A sequential probability ratio test between two entrants. H0 says that the first is {@code elo0}
 * stronger than the second, and H1 that it is {@code elo1} stronger. Each wrong verdict has a
 * chance of 5%, unless others are given.
 *
 * @param elo0 the difference under H0, often 0
 * @param elo1 the larger difference under H1
 * @param alpha the chance of accepting H1 if H0 is true
 * @param beta the chance of accepting H0 if H1 is true
 */
public record Sprt(double elo0, double elo1, double alpha, double beta) {
  private static final double USUAL_ERROR_RATE = 0.05;

  private static final int MAX_ELO = 1000;

  /** Stands in for a count of zero, so that every score stays possible. */
  private static final double UNSEEN = 0.001;

  /** Enough halvings to exhaust a double. */
  private static final int BISECTIONS = 80;

  /** What a test says of the games so far. */
  public enum Verdict {
    /** The difference is nearer to {@code elo0}, or below it. */
    H0,
    /** The difference is nearer to {@code elo1}, or above it. */
    H1,
    /** More games are needed. */
    UNDECIDED
  }

  /**
   * {@return the test between two Elo differences, each from -1,000 to 1,000}
   *
   * @param elo0 the difference under H0, often 0
   * @param elo1 the larger difference under H1
   */
  public static Sprt of(double elo0, double elo1) {
    return new Sprt(elo0, elo1, USUAL_ERROR_RATE, USUAL_ERROR_RATE);
  }

  /**
   * Makes a test with error rates of your own.
   *
   * @param elo0 from -1,000
   * @param elo1 up to 1,000
   * @param alpha above 0 and below 0.5
   * @param beta above 0 and below 0.5
   * @since 0.3.0
   */
  public Sprt {
    checkArgument(
        alpha > 0 && alpha < 0.5 && beta > 0 && beta < 0.5,
        "a sequential test needs error rates above 0 and below 0.5, such as 0.05; not %s,%s",
        alpha,
        beta);
    checkArgument(
        -MAX_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_ELO,
        "a sequential test needs ELO0 below ELO1, both within %s of 0; not %s,%s",
        MAX_ELO,
        elo0,
        elo1);
  }

  /** {@return the log-likelihood ratio at or below which H0 is accepted} */
  public double lowerBound() {
    return -StrictMath.log((1 - alpha) / beta);
  }

  /** {@return the log-likelihood ratio at or above which H1 is accepted} */
  public double upperBound() {
    return StrictMath.log((1 - beta) / alpha);
  }

  /**
   * {@return the log-likelihood ratio of H1 to H0}
   *
   * @param summary the games of two entrants
   */
  public double llr(Summary summary) {
    checkEntrants(summary.standings().size());
    return llr(Longs.toArray(summary.pairCounts()));
  }

  /**
   * {@return whether the log-likelihood ratio has reached a bound, and which}
   *
   * @param summary the games of two entrants
   */
  public Verdict verdict(Summary summary) {
    return verdict(llr(summary));
  }

  /** That of the generalised SPRT, on the counts of deals by score. */
  double llr(long[] pairs) {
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

  Verdict verdict(double llr) {
    return llr >= upperBound() ? Verdict.H1 : llr <= lowerBound() ? Verdict.H0 : Verdict.UNDECIDED;
  }

  static void checkEntrants(int entrants) {
    checkArgument(entrants == 2, "a sequential test needs two entrants, not %s", entrants);
  }

  @Override
  public String toString() {
    return "SPRT " + elo0 + "," + elo1;
  }
}
