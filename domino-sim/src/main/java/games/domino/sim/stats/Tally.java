package games.domino.sim.stats;

import games.domino.core.Rules;
import games.domino.sim.results.GameEnding;
import games.domino.sim.results.Scorecard;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** All that a summary needs, counted deal by deal in constant memory. Tallies add up exactly. */
public final class Tally {

  private final Rules rules;

  /** Turns points into merit: -1 under penalties, and else 1. */
  private final int sign;

  private final EntrantTally[] entrants;

  /** Null for two entrants, whose overall scores say it all. */
  private final @Nullable Crosstable crosstable;

  private final long[] pairs = new long[5];
  private long deals;
  private long games;
  private long blocked;
  private long ties;
  private long forfeits;
  private long leaderWins;

  public Tally(Rules rules, int entrantCount) {
    this.rules = rules;
    sign = rules.lowestWins() ? -1 : 1;
    entrants = new EntrantTally[entrantCount];
    Arrays.setAll(entrants, entrant -> new EntrantTally());

    crosstable = entrantCount > 2 ? new Crosstable(entrantCount) : null;
  }

  /** Counts a game. {@code seating} holds the entrant on each side. */
  public void addGame(int[] seating, Scorecard card) {
    int winner = card.winnerSide();
    boolean forfeited = card.ending() == GameEnding.FORFEIT;
    games++;
    blocked += card.ending() == GameEnding.BLOCKED ? 1 : 0;
    if (forfeited) {
      forfeits++;
      entrants[seating[card.forfeitSide()]].forfeits++;
    } else {
      leaderWins += winner == rules.sideOf(card.leader()) ? 1 : 0;
      ties += winner == Scorecard.NOBODY ? 1 : 0;
      addMargins(seating, card.points());
    }
    for (int side = 0; side < seating.length; side++) {
      entrants[seating[side]].addGame(card.share(side), card.point());
    }
    if (crosstable != null) {
      crosstable.addGame(seating, card);
    }
  }

  private void addMargins(int[] seating, int[] points) {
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
    if (crosstable == null) {
      pairs[entrants[0].quartersInDeal()]++;
    } else {
      crosstable.endDeal();
    }
    for (EntrantTally entrant : entrants) {
      entrant.endDeal();
    }
  }

  public void addAll(Tally other) {
    deals += other.deals;
    games += other.games;
    blocked += other.blocked;
    ties += other.ties;
    forfeits += other.forfeits;
    leaderWins += other.leaderWins;
    Arrays.setAll(pairs, score -> pairs[score] + other.pairs[score]);
    for (int entrant = 0; entrant < entrants.length; entrant++) {
      entrants[entrant].addAll(other.entrants[entrant]);
    }
    if (crosstable != null && other.crosstable != null) {
      crosstable.addAll(other.crosstable);
    }
  }

  public EntrantTally entrant(int entrant) {
    return entrants[entrant];
  }

  public DealScores headToHead(int entrant, int opponent) {
    return crosstable == null ? entrants[entrant].score() : crosstable.get(entrant, opponent);
  }

  /** Of two entrants: in how many deals the first scored 0, 1/4, 1/2, 3/4 and 1. */
  public long[] pairs() {
    return pairs.clone();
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
    return forfeits;
  }

  public long leaderWins() {
    return leaderWins;
  }
}
