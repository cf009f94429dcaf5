package games.domino.sim.stats;

import java.math.BigInteger;

/**
 * A mean score and its 95% interval, with the deal as the unit. Sums are whole numbers, so they do
 * not depend on the order of the deals.
 */
public final class DealScores {
  /** The 97.5th percentile of the normal distribution. */
  private static final double Z = 1.959964;

  private long deals;
  private long sum;
  private long available;

  /** The sum of squares is {@code carries} times 2^63, plus {@code squares}. */
  private long squares;

  private long carries;

  /** Adds one deal, in which {@code won} of {@code outOf} was scored. */
  public void add(long won, long outOf) {
    deals++;
    sum += won;
    addSquares(won * won);
    available += outOf;
  }

  void addAll(DealScores other) {
    deals += other.deals;
    sum += other.sum;
    addSquares(other.squares);
    carries += other.carries;
    available += other.available;
  }

  private void addSquares(long more) {
    long total = squares + more;
    carries += total >>> 63;
    squares = total & Long.MAX_VALUE;
  }

  public double mean() {
    return (double) sum / available;
  }

  /** Exactly 0 when every deal scored the same. */
  public double standardError() {
    BigInteger spread =
        BigInteger.valueOf(carries)
            .shiftLeft(63)
            .add(BigInteger.valueOf(squares))
            .multiply(BigInteger.valueOf(deals))
            .subtract(BigInteger.valueOf(sum).pow(2));
    return Math.sqrt(spread.doubleValue() / deals) / available;
  }

  public double low() {
    return sum == 0 ? 0 : Math.max(bound(-Z), 0);
  }

  public double high() {
    return sum == available ? 1 : Math.min(bound(Z), 1);
  }

  /** Without variance it is Wilson's, so that ten wins in ten do not read as certainty. */
  private double bound(double z) {
    double mean = mean();
    if (standardError() > 0) {
      return mean + z * standardError();
    }
    double pull = z * z / deals;
    double halfWidth = z * Math.sqrt((mean * (1 - mean) + pull / 4) / deals);
    return (mean + pull / 2 + halfWidth) / (1 + pull);
  }
}
