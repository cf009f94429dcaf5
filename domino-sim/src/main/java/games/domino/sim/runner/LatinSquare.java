package games.domino.sim.runner;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;

/**
 * The seatings of a table of five to eight, after Williams (1949): each entrant has every seat
 * equally often, and sits right after every other equally often.
 *
 * <p>That leaves out the step from the last seat round to the first, which would always join the
 * same pairs. So the entrants change roles from deal to deal, and over a {@link #period} that step
 * is balanced too. Stored result files depend on all of this.
 */
final class LatinSquare {
  private LatinSquare() {}

  /** An odd square is balanced only together with its mirror image. */
  static int rowCount(int size) {
    return size % 2 == 0 ? size : 2 * size;
  }

  /** After how many deals the seatings repeat. */
  static int period(int size) {
    return size - 1;
  }

  /** The seatings of a deal of the first period. The very first is the table as given. */
  static List<List<Integer>> rows(List<Integer> table, int deal) {
    int size = table.size();
    int[] entrantOf = new int[size];
    for (int seat = 0; seat < size; seat++) {
      if (size % 2 == 0) {
        // All but the first move round, as in a round-robin.
        entrantOf[zigzag(seat, size)] =
            table.get(seat == 0 ? 0 : 1 + (seat - 1 + deal) % (size - 1));
      } else {
        // Five and seven are prime, so multiplying permutes the symbols.
        entrantOf[zigzag(seat, size) * (deal + 1) % size] = table.get(seat);
      }
    }
    List<List<Integer>> rows = new ArrayList<>();
    for (int shift = 0; shift < size; shift++) {
      List<Integer> row = new ArrayList<>();
      for (int seat = 0; seat < size; seat++) {
        row.add(entrantOf[(zigzag(seat, size) + shift) % size]);
      }
      rows.add(row);
    }
    for (int row = 0; rows.size() < rowCount(size); row++) {
      rows.add(Lists.reverse(rows.get(row)));
    }
    return rows;
  }

  /** The first row's symbols: 0, 1, -1, 2, -2 and so on. */
  private static int zigzag(int seat, int size) {
    return seat % 2 == 1 ? (seat + 1) / 2 : (size - seat / 2) % size;
  }
}
