package games.domino.sim.internal.stats;

import games.domino.core.Rules;
import games.domino.sim.internal.game.GameEnding;
import games.domino.sim.internal.game.Scorecard;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * All that a summary needs, counted deal by deal in constant memory. Tallies add up exactly. With
 * room for just two entrants only the first is counted, since the other's figures mirror them.
 */
public final class Tally {

  public final Rules rules;

  /** The score of the side that opened, forfeits apart, with a tie as an even share. */
  public final DealScores leaderScore = new DealScores();

  /** Turns points into merit: -1 under penalties, and else 1. */
  private final int sign;

  private final EntrantTally[] entrants;
  private final boolean isDuel;

  // Only three entrants or more need these.
  private final Crosstable crosstable = new Crosstable();
  private final RatingData ratingData;

  private final long[] dealsByEighths = new long[9];
  private long deals;
  private long games;
  private long blocked;
  private long ties;
  private long leaderWins;

  /** It may have room for more entrants than will play. */
  public Tally(Rules rules, int entrantCount) {
    this.rules = rules;
    sign = rules.lowestWins() ? -1 : 1;
    entrants = new EntrantTally[entrantCount];
    Arrays.setAll(entrants, entrant -> new EntrantTally());
    isDuel = entrantCount <= 2;
    ratingData = new RatingData(entrantCount);
  }

  /** Counts a game. {@code seating} holds the entrant on each side. */
  public void addGame(int[] seating, Scorecard card) {
    int winner = card.winnerSide();
    games++;
    blocked += card.ending() == GameEnding.BLOCKED ? 1 : 0;
    if (card.isForfeit()) {
      entrants[seating[card.forfeitSide()]].forfeits.add(card);
    } else {
      int leaderWon = winner == rules.sideOf(card.leader()) ? 1 : 0;
      int tied = winner == Scorecard.NOBODY ? 1 : 0;
      leaderWins += leaderWon;
      ties += tied;
      leaderScore.addGame(seating.length * leaderWon + tied, seating.length);
      addMargins(seating, card.points());
    }
    if (isDuel) {
      // Of two, the entrant on side 0 has the number of the first entrant's side.
      entrants[0].addGame(card.share(seating[0]));
      return;
    }
    for (int side = 0; side < seating.length; side++) {
      entrants[seating[side]].addGame(card.share(side));
    }
    crosstable.addGame(seating, card);
    ratingData.addGame(seating, card);
  }

  private void addMargins(int[] seating, int[] points) {
    if (isDuel) {
      entrants[0].margins.add(sign * (points[seating[0]] - points[seating[1]]), 1);
      return;
    }
    int best = Integer.MIN_VALUE;
    int second = Integer.MIN_VALUE;
    for (int sidePoints : points) {
      second = Math.max(second, Math.min(best, sign * sidePoints));
      best = Math.max(best, sign * sidePoints);
    }
    for (int side = 0; side < points.length; side++) {
      int merit = sign * points[side];
      int bestOther = best + second - Math.max(merit, second);
      entrants[seating[side]].margins.add(merit - bestOther, 1);
    }
  }

  /** Closes a deal, all of whose games have been added. */
  public void endDeal() {
    deals++;
    leaderScore.endDeal();
    dealsByEighths[entrants[0].score.eighthsInDeal()]++;
    if (isDuel) {
      entrants[0].score.endDeal();
      return;
    }
    crosstable.endDeal();
    ratingData.endDeal();
    for (EntrantTally entrant : entrants) {
      entrant.score.endDeal();
    }
  }

  public void addAll(Tally other) {
    deals += other.deals;
    games += other.games;
    blocked += other.blocked;
    ties += other.ties;
    leaderWins += other.leaderWins;
    leaderScore.addAll(other.leaderScore);
    Arrays.setAll(dealsByEighths, score -> dealsByEighths[score] + other.dealsByEighths[score]);
    for (int entrant = 0; entrant < entrants.length; entrant++) {
      entrants[entrant].addAll(other.entrants[entrant]);
    }
    crosstable.addAll(other.crosstable);
    ratingData.addAll(other.ratingData);
  }

  public EntrantTally entrant(int entrant) {
    return isDuel && entrant == 1 ? entrants[0].opposite(entrants[1].forfeits) : entrants[entrant];
  }

  /** It has no deals if the two never met. */
  public DealScores headToHead(int entrant, int opponent) {
    return isDuel ? entrant(entrant).score : crosstable.get(entrant, opponent);
  }

  /** The ratings of three entrants or more, who have these names. */
  public Ratings ratings(List<String> names) {
    long unbounded = 0;
    for (int entrant = 0; entrant < names.size(); entrant++) {
      unbounded |= entrants[entrant].isUnbounded() ? 1L << entrant : 0;
    }
    return new Ratings(ratingData, names, unbounded);
  }

  /**
   * Of two entrants: in how many deals the first scored 0, 1/4, 1/2, 3/4 and 1; by eighths, if a
   * deal had four games.
   */
  public long[] pairs() {
    return games > 2 * deals
        ? dealsByEighths.clone()
        : IntStream.rangeClosed(0, 4).mapToLong(quarters -> dealsByEighths[2 * quarters]).toArray();
  }

  public long deals() {
    return deals;
  }

  public long games() {
    return games;
  }

  public long blocked() {
    return blocked;
  }

  public long ties() {
    return ties;
  }

  public long forfeits() {
    return Arrays.stream(entrants).mapToLong(entrant -> entrant.forfeits.games()).sum();
  }

  public long leaderWins() {
    return leaderWins;
  }
}
