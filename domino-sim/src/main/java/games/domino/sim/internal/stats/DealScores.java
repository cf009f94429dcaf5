package games.domino.sim.internal.stats;

import java.math.BigInteger;

/**
 * A mean score and its standard error, with the deal as the unit. Deals may differ in how much was
 * at stake. Sums are whole numbers, so they do not depend on the order of the deals.
 */
public final class DealScores {

  private long deals;
  private long won;
  private long lost;
  private final WideSum wonSquared = new WideSum();
  private final WideSum wonTimesLost = new WideSum();
  private final WideSum lostSquared = new WideSum();

  /** Of the deal being counted. */
  private int wonInDeal;

  private int availableInDeal;

  void addGame(int scored, int outOf) {
    wonInDeal += scored;
    availableInDeal += outOf;
  }

  /** The score so far of a deal of two or four games, from 0 to 8. */
  int eighthsInDeal() {
    return 8 * wonInDeal / Math.max(availableInDeal, 1); // A run may stop before the first game.
  }

  void endDeal() {
    add(wonInDeal, availableInDeal);
    wonInDeal = 0;
    availableInDeal = 0;
  }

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
    return Math.sqrt(residuals.doubleValue()) / available / available;
  }
}
