package games.domino.sim.stats;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;

/**
 * A mean score and its 95% interval, with the deal as the unit. Deals may differ in how much was at
 * stake. Sums are whole numbers, so they do not depend on the order of the deals.
 */
public final class DealScores {
  /** The 97.5th percentile of the normal distribution. */
  private static final double Z = 1.959964;

  private long deals;
  private long won;
  private long lost;
  private final WideSum wonSquared = new WideSum();
  private final WideSum wonTimesLost = new WideSum();
  private final WideSum lostSquared = new WideSum();

  /** Adds one deal, in which {@code scored} of {@code outOf} was won. Out of 0, it is no deal. */
  public void add(long scored, long outOf) {
    long missed = outOf - scored;
    deals += Long.signum(outOf);
    won += scored;
    lost += missed;
    wonSquared.add(scored * scored);
    wonTimesLost.add(scored * missed);
    lostSquared.add(missed * missed);
  }

  void addAll(DealScores other) {
    deals += other.deals;
    won += other.won;
    lost += other.lost;
    wonSquared.addAll(other.wonSquared);
    wonTimesLost.addAll(other.wonTimesLost);
    lostSquared.addAll(other.lostSquared);
  }

  /** The scores of whoever won what these lost. */
  DealScores opposite() {
    DealScores opposite = new DealScores();
    opposite.deals = deals;
    opposite.won = lost;
    opposite.lost = won;
    opposite.wonSquared.addAll(lostSquared);
    opposite.wonTimesLost.addAll(wonTimesLost);
    opposite.lostSquared.addAll(wonSquared);
    return opposite;
  }

  public long deals() {
    return deals;
  }

  public double mean() {
    return (double) won / (won + lost);
  }

  /** Exactly 0 when every deal scored the same share. */
  public double standardError() {
    long available = won + lost;
    // The sum over deals of (scored - mean * outOf)², times available².
    BigInteger residuals =
        wonSquared
            .times(lost)
            .subtract(wonTimesLost.times(2 * won))
            .multiply(BigInteger.valueOf(lost))
            .add(lostSquared.times(won).multiply(BigInteger.valueOf(won)));
    // A whole number if all deals are alike, which keeps the last digit of summaries on file.
    BigDecimal spread =
        new BigDecimal(residuals.multiply(BigInteger.valueOf(deals)))
            .divide(BigDecimal.valueOf(available).pow(2), MathContext.DECIMAL128);
    return Math.sqrt(spread.doubleValue() / deals) / available;
  }

  public double low() {
    return won == 0 ? 0 : Math.max(bound(-Z), 0);
  }

  public double high() {
    return lost == 0 ? 1 : Math.min(bound(Z), 1);
  }

  /** Without variance it is Wilson's, so that ten wins in ten do not read as certainty. */
  private double bound(double z) {
    double mean = mean();
    double error = standardError();
    if (error > 0) {
      return mean + z * error;
    }
    double pull = z * z / deals;
    double halfWidth = z * Math.sqrt((mean * (1 - mean) + pull / 4) / deals);
    return (mean + pull / 2 + halfWidth) / (1 + pull);
  }
}
