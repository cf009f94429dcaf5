package games.domino.sim.internal.stats;

import games.domino.sim.internal.game.Scorecard;
import games.domino.sim.internal.schedule.Lineup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Each entrant's score against each other one, over the games in which they met. */
final class Crosstable {
  /** The score of the entrant with the higher number, in half points. */
  private final Map<Integer, DealScores> pairs = new HashMap<>();

  /** A pair is here once for each game. To end its deal again adds nothing. */
  private final List<DealScores> inOpenDeal = new ArrayList<>();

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
          DealScores pair = pair(key(seating[side], seating[other]));
          pair.addGame(1 + Integer.signum(card.share(side) - card.share(other)), 2);
          inOpenDeal.add(pair);
        }
      }
    }
  }

  void endDeal() {
    inOpenDeal.forEach(DealScores::endDeal);
    inOpenDeal.clear();
  }

  void addAll(Crosstable other) {
    other.pairs.forEach((key, pair) -> pair(key).addAll(pair));
  }

  DealScores get(int entrant, int opponent) {
    return entrant > opponent
        ? pairs.getOrDefault(key(entrant, opponent), new DealScores())
        : get(opponent, entrant).opposite();
  }

  private DealScores pair(int key) {
    return pairs.computeIfAbsent(key, unused -> new DealScores());
  }

  private static int key(int higher, int lower) {
    return higher * Lineup.MAX_ENTRANTS + lower;
  }
}
