package games.domino.sim.internal.stats;

import com.google.common.base.Suppliers;
import com.google.common.primitives.Doubles;
import java.util.function.Supplier;
import org.apache.commons.math3.distribution.TDistribution;

/**
 * The 95% interval of a score: Student's, for the deals that were played and four more, two won and
 * two lost. Those keep a few deals that happen to be alike from reading as certainty, as in Agresti
 * and Coull's interval, and fade as deals are added.
 */
public final class Interval {
  private static final int IMAGINED_WINS = 2;

  private final double mean;
  private final double middle;
  private final double error;
  private final long freedom;

  /** A quantile takes a search, which those who only ask for the mean are spared. */
  private final Supplier<Double> reach;

  public Interval(DealScores scores) {
    mean = scores.mean();
    double played = (double) scores.deals();
    double all = played + 2 * IMAGINED_WINS;
    middle = (played * mean + IMAGINED_WINS) / all;
    double squares =
        square(played * scores.standardError())
            + played * square(mean - middle)
            + IMAGINED_WINS * (square(middle) + square(1 - middle));
    freedom = scores.deals() + 2 * IMAGINED_WINS - 1;
    error = Math.sqrt(squares / (all - 1) / all);
    reach = Suppliers.memoize(() -> quantile(freedom) * error);
  }

  public double low() {
    return Doubles.constrainToRange(middle - reach.get(), 0, mean);
  }

  public double high() {
    return Doubles.constrainToRange(middle + reach.get(), mean, 1);
  }

  /** How sure it is that the true score is above one half. */
  public double chanceAboveEven() {
    return student(freedom).cumulativeProbability((middle - 0.5) / error);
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
