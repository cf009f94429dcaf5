package games.domino.sim.internal.stats;

import games.domino.sim.internal.game.Scorecard;

/** The counts for one entrant. */
public final class EntrantTally {
  private long games;
  private long wins;
  private long ties;
  public final Forfeits forfeits = new Forfeits();
  public final DealScores score = new DealScores();
  public final Margins margins = new Margins();

  void addGame(int share) {
    games++;
    // By sign bits, since a branch on who won could not be predicted.
    int hasPart = -share >>> 31;
    int lacksPart = (share - Scorecard.POINT) >>> 31;
    wins += 1 - lacksPart;
    ties += hasPart & lacksPart;
    score.addGame(share, Scorecard.POINT);
  }

  void addAll(EntrantTally other) {
    games += other.games;
    wins += other.wins;
    ties += other.ties;
    forfeits.addAll(other.forfeits);
    score.addAll(other.score);
    margins.addAll(other.margins);
  }

  /** The counts of this entrant's only opponent, of which just the forfeits do not follow. */
  EntrantTally opposite(Forfeits itsForfeits) {
    EntrantTally opposite = new EntrantTally();
    opposite.forfeits.addAll(itsForfeits);
    opposite.score.addAll(score.opposite());
    margins.counts().forEach((margin, count) -> opposite.margins.add(-margin, count));
    opposite.games = games;
    opposite.wins = losses();
    opposite.ties = ties;
    return opposite;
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

  /** Whether it won or lost every game, or only shared forfeits, as broken bots do. */
  public boolean isUnbounded() {
    return (ties == 0 && (wins == 0 || wins == games))
        || (forfeits.games() > 0 && margins.counts().isEmpty());
  }
}
