package games.domino.sim.internal.stats;

import com.google.common.collect.ImmutableList;
import games.domino.sim.internal.game.Scorecard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * All that ratings need: the deals, gathered by the tables that played them. A table is a set of
 * entrants, as bits, and counts once for each of its games. A run makes one for each table.
 */
final class RatingData {
  final Map<List<Long>, DealsAtSameTables> byTables = new HashMap<>();

  /** Of the deal being counted. */
  private final List<Long> tables = new ArrayList<>();

  private final Map<Long, Long> stakes = new HashMap<>();
  private final long[] won;

  RatingData(int entrants) {
    won = new long[entrants];
  }

  void addGame(int[] seating, Scorecard card) {
    long table = 0;
    for (int side = 0; side < seating.length; side++) {
      table |= 1L << seating[side];
      won[seating[side]] += card.share(side);
    }
    tables.add(table);

    if (card.forfeitSide() == Scorecard.NOBODY) {
      stakes.merge(table, (long) Scorecard.POINT, Long::sum);
      return;
    }
    // A forfeit says nothing of how the other sides compare. So it is no game of their table, and
    // each has won its share from the offender alone.
    long offender = 1L << seating[card.forfeitSide()];
    for (int side = 0; side < seating.length; side++) {
      if (side != card.forfeitSide()) {
        stakes.merge(offender | 1L << seating[side], (long) card.share(side), Long::sum);
      }
    }
  }

  void endDeal() {
    like(ImmutableList.sortedCopyOf(tables)).add(won, stakes);
    tables.clear();
    stakes.clear();
    Arrays.fill(won, 0);
  }

  void addAll(RatingData other) {
    other.byTables.forEach((played, deals) -> like(played).addAll(deals));
  }

  private DealsAtSameTables like(List<Long> played) {
    return byTables.computeIfAbsent(played, DealsAtSameTables::new);
  }
}
