package games.domino.sim.internal.pool;

import static java.util.Comparator.comparingLong;

import games.domino.sim.internal.resultfile.Row;
import java.util.Arrays;
import java.util.Comparator;

/**
 * A row, and where it stands.
 *
 * @param entrants by side, as the {@link PoolReader} has numbered them
 * @param deal its {@code deal_id}, or that of the first row with the same fixed deal
 */
@SuppressWarnings("ArrayRecordComponent") // None is compared.
record PooledGame(Row row, int[] entrants, long deal, String file, long line) {
  static final Comparator<PooledGame> BY_DEAL =
      comparingLong(PooledGame::dealSeed).thenComparingLong(PooledGame::deal);

  /** With the {@code deal_id}, it names the deal. Fixed deals are the same under any seed. */
  long dealSeed() {
    return row.dealSet().isEmpty() ? row.seed().value() : 0;
  }

  /** A bit for each entrant. */
  long table() {
    long table = 0;
    for (int entrant : entrants) {
      table |= 1L << entrant;
    }
    return table;
  }

  /** Partners have each order of the sides twice on a deal, once in each half of the rotations. */
  boolean hasSeatingOf(PooledGame other) {
    return Arrays.equals(entrants, other.entrants)
        && row.rotation() / 2 == other.row.rotation() / 2;
  }

  /** Whether a game in the same seating had the same streams and partners, and so is the same. */
  boolean wasPlayedAs(PooledGame other) {
    return row.seed().value() == other.row.seed().value()
        && row.stream() == other.row.stream()
        && row.seats().equals(other.row.seats());
  }

  String dealInWords() {
    return "deal " + row.dealId() + " of seed " + row.seed();
  }

  String place() {
    return file + " line " + line;
  }
}
