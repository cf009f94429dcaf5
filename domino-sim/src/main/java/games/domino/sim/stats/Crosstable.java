package games.domino.sim.stats;

import games.domino.sim.results.Scorecard;
import java.util.Arrays;

/** Each entrant's score against each other one, over the games in which they met. */
final class Crosstable {
  /** For each pair, the score of the entrant with the higher number. */
  private final DealScores[] scores;

  /** Of the deal being counted, in half points. */
  private final int[] won;

  private final int[] available;

  Crosstable(int entrants) {
    scores = new DealScores[cell(entrants, 0)];
    Arrays.setAll(scores, cell -> new DealScores());
    won = new int[scores.length];
    available = new int[scores.length];
  }

  /** Of two sides, the one with the larger share of the game's point beats the other. */
  void addGame(int[] seating, Scorecard card) {
    for (int side = 0; side < seating.length; side++) {
      for (int other = 0; other < seating.length; other++) {
        if (seating[side] > seating[other]) {
          int cell = cell(seating[side], seating[other]);
          won[cell] += 1 + Integer.signum(card.share(side) - card.share(other));
          available[cell] += 2;
        }
      }
    }
  }

  void endDeal() {
    for (int cell = 0; cell < scores.length; cell++) {
      scores[cell].add(won[cell], available[cell]);
    }
    Arrays.fill(won, 0);
    Arrays.fill(available, 0);
  }

  void addAll(Crosstable other) {
    for (int cell = 0; cell < scores.length; cell++) {
      scores[cell].addAll(other.scores[cell]);
    }
  }

  DealScores get(int entrant, int opponent) {
    return entrant > opponent
        ? scores[cell(entrant, opponent)]
        : scores[cell(opponent, entrant)].opposite();
  }

  private static int cell(int higher, int lower) {
    return higher * (higher - 1) / 2 + lower;
  }
}
