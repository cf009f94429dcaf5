package games.domino.sim;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Longs;
import games.domino.sim.stats.Likelihood;

/**
 * A sequential probability ratio test between two entrants. H0 says that the first is {@code elo0}
 * stronger than the second, and H1 that it is {@code elo1} stronger. Each wrong verdict has a
 * chance of 5%.
 */
public final class Sprt {
  private static final double BOUND = StrictMath.log(0.95 / 0.05);

  private static final int MAX_ELO = 1000;

  /** What a test says of the games so far. */
  public enum Verdict {
    /** The difference is nearer to {@code elo0}, or below it. */
    H0,
    /** The difference is nearer to {@code elo1}, or above it. */
    H1,
    /** More games are needed. */
    UNDECIDED
  }

  private final double elo0;
  private final double elo1;

  private Sprt(double elo0, double elo1) {
    this.elo0 = elo0;
    this.elo1 = elo1;
  }

  /**
   * {@return the test between two Elo differences, each from -1,000 to 1,000}
   *
   * @param elo0 the difference under H0, often 0
   * @param elo1 the larger difference under H1
   */
  public static Sprt of(double elo0, double elo1) {
    checkArgument(
        -MAX_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_ELO,
        "a sequential test needs ELO0 below ELO1, both within %s of 0; not %s,%s",
        MAX_ELO,
        elo0,
        elo1);
    return new Sprt(elo0, elo1);
  }

  /** {@return the Elo difference under H0} */
  public double elo0() {
    return elo0;
  }

  /** {@return the Elo difference under H1} */
  public double elo1() {
    return elo1;
  }

  /** {@return the log-likelihood ratio at or below which H0 is accepted} */
  public double lowerBound() {
    return -BOUND;
  }

  /** {@return the log-likelihood ratio at or above which H1 is accepted} */
  public double upperBound() {
    return BOUND;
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

  double llr(long[] pairs) {
    return Likelihood.logRatio(pairs, elo0, elo1);
  }

  static Verdict verdict(double llr) {
    return llr >= BOUND ? Verdict.H1 : llr <= -BOUND ? Verdict.H0 : Verdict.UNDECIDED;
  }

  static void checkEntrants(int entrants) {
    checkArgument(entrants == 2, "a sequential test (--sprt) needs two entrants, not %s", entrants);
  }

  @Override
  public String toString() {
    return "SPRT " + elo0 + "," + elo1;
  }
}
