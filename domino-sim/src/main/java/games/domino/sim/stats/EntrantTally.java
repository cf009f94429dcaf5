package games.domino.sim.stats;

/** The counts for one entrant. */
public final class EntrantTally {
  private long games;
  private long wins;
  private long ties;
  long forfeits;
  private final DealScores score = new DealScores();
  final Margins margins = new Margins();

  /** Of the deal being counted, in the units of a scorecard's point. */
  private int wonInDeal;

  private int availableInDeal;

  void addGame(int share, int point) {
    games++;
    // By sign bits, since a branch on who won could not be predicted.
    int hasPart = -share >>> 31;
    int lacksPart = (share - point) >>> 31;
    wins += 1 - lacksPart;
    ties += hasPart & lacksPart;
    wonInDeal += share;
    availableInDeal += point;
  }

  /** The score of a deal of two games, from 0 to 4. */
  int quartersInDeal() {
    return 4 * wonInDeal / Math.max(availableInDeal, 1); // A run may stop before the first game.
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
