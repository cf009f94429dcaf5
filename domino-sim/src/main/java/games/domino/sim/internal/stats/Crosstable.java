package games.domino.sim.internal.stats;

import games.domino.sim.internal.game.Scorecard;
import games.domino.sim.internal.schedule.Lineup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Each entrant's score against each other one, over the games in which they met. */
final class Crosstable {
  /** The score of the entrant with the higher number, and its half points on the open deal. */
  private static final class Pair {
    final DealScores scores = new DealScores();
    int won;
    int available;
  }

  private final Map<Integer, Pair> pairs = new HashMap<>();
  private final List<Pair> inOpenDeal = new ArrayList<>();

  /**
   * Of two sides, the one with the larger share of the game's point beats the other. A game that a
   * third side forfeited says nothing of them.
   */
  void addGame(int[] seating, Scorecard card) {
    int offender = card.forfeitSide();
    for (int side = 0; side < seating.length; side++) {
      for (int other = 0; other < seating.length; other++) {
        if (seating[side] > seating[other]
            && (offender == Scorecard.NOBODY || offender == side || offender == other)) {
          Pair pair = pair(key(seating[side], seating[other]));
          if (pair.available == 0) {
            inOpenDeal.add(pair);
          }
          pair.won += 1 + Integer.signum(card.share(side) - card.share(other));
          pair.available += 2;
        }
      }
    }
  }

  void endDeal() {
    for (Pair pair : inOpenDeal) {
      pair.scores.add(pair.won, pair.available);
      pair.won = 0;
      pair.available = 0;
    }
    inOpenDeal.clear();
  }

  void addAll(Crosstable other) {
    other.pairs.forEach((key, pair) -> pair(key).scores.addAll(pair.scores));
  }

  DealScores get(int entrant, int opponent) {
    return entrant > opponent
        ? pairs.getOrDefault(key(entrant, opponent), new Pair()).scores
        : get(opponent, entrant).opposite();
  }

  private Pair pair(int key) {
    return pairs.computeIfAbsent(key, unused -> new Pair());
  }

  private static int key(int higher, int lower) {
    return higher * Lineup.MAX_ENTRANTS + lower;
  }
}
