package games.domino.sim.internal.stats;

import com.google.common.primitives.Doubles;
import org.apache.commons.math3.distribution.TDistribution;

/**
 * The 95% interval of a score: Student's, for the deals that were played and four more, two won and
 * two lost. Those keep a few deals that happen to be alike from reading as certainty, as in Agresti
 * and Coull's interval, and fade as deals are added.
 *
 * @param chanceAboveEven how sure it is that the true score is above one half
 */
public record Interval(double low, double high, double chanceAboveEven) {
  private static final int IMAGINED_WINS = 2;

  public static Interval of(DealScores scores) {
    double mean = scores.mean();
    double played = (double) scores.deals();
    double all = played + 2 * IMAGINED_WINS;
    double middle = (played * mean + IMAGINED_WINS) / all;
    double squares =
        square(played * scores.standardError())
            + played * square(mean - middle)
            + IMAGINED_WINS * (square(middle) + square(1 - middle));
    long freedom = scores.deals() + 2 * IMAGINED_WINS - 1;
    double error = Math.sqrt(squares / (all - 1) / all);
    double reach = quantile(freedom) * error;
    return new Interval(
        Doubles.constrainToRange(middle - reach, 0, mean),
        Doubles.constrainToRange(middle + reach, mean, 1),
        student(freedom).cumulativeProbability((middle - 0.5) / error));
  }

  /** The 97.5th percentile, rounded because its last digits may differ between machines. */
  static double quantile(long freedom) {
    return Math.rint(1e6 * student(freedom).inverseCumulativeProbability(0.975)) / 1e6;
  }

  private static TDistribution student(long freedom) {
    // Beyond this it no longer changes a digit that is shown, and is computed less exactly.
    return new TDistribution(null, (double) Math.min(freedom, 1_000_000));
  }

  private static double square(double value) {
    return value * value;
  }
}
