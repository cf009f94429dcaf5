package games.domino.sim.stats;

import games.domino.sim.results.Scorecard;

/** The counts for one entrant. */
public final class EntrantTally {
  private long games;
  private long wins;
  private long ties;
  long forfeits;
  private final DealScores score = new DealScores();
  final Margins margins = new Margins();

  /** Of the deal being counted, in twelfths of a point. */
  int wonInDeal;

  private int availableInDeal;

  void addGame(int share) {
    games++;
    wins += share / Scorecard.POINT;
    ties += Integer.signum(share % Scorecard.POINT);
    wonInDeal += share;
    availableInDeal += Scorecard.POINT;
  }

  void endDeal() {
    score.add(wonInDeal, availableInDeal);
    wonInDeal = 0;
    availableInDeal = 0;
  }

  void addAll(EntrantTally other) {
    games += other.games;
    wins += other.wins;
    ties += other.ties;
    forfeits += other.forfeits;
    score.addAll(other.score);
    margins.addAll(other.margins);
  }

  public long wins() {
    return wins;
  }

  public long ties() {
    return ties;
  }

  public long losses() {
    return games - wins - ties;
  }

  public long forfeits() {
    return forfeits;
  }

  public DealScores score() {
    return score;
  }

  public Margins margins() {
    return margins;
  }
}
