package games.domino.sim.pool;

import games.domino.sim.csv.CsvRow;
import games.domino.sim.results.Row;
import java.util.List;

/**
 * Checks that every row's {@code deal_id} is its game number divided by the games in a deal, a
 * figure that is known only once all entrants are. It remembers the two rows that bound it.
 */
final class DealSize {
  private long atLeast = 0;
  private long atMost = Long.MAX_VALUE;
  private String needsMore = "";
  private String needsFewer = "";

  void add(Row row, CsvRow source) {
    if (row.game() / (row.dealId() + 1) >= atLeast) {
      atLeast = row.game() / (row.dealId() + 1) + 1;
      needsMore = describe(row, source);
    }
    if (row.dealId() > 0 && row.game() / row.dealId() < atMost) {
      atMost = row.game() / row.dealId();
      needsFewer = describe(row, source);
    }
  }

  boolean fits(long gamesPerDeal) {
    return gamesPerDeal >= atLeast && gamesPerDeal <= atMost;
  }

  void check(long gamesPerDeal, List<String> names) {
    if (!fits(gamesPerDeal)) {
      throw new IllegalArgumentException(
          (gamesPerDeal < atLeast ? needsMore : needsFewer)
              + (", but the " + names.size() + " entrants found (" + String.join(", ", names))
              + (") play each deal " + gamesPerDeal + " times; is a name or a number mistyped?"));
    }
  }

  private static String describe(Row row, CsvRow source) {
    return source.place() + ": game " + row.game() + " has deal_id " + row.dealId();
  }
}
