package games.domino.sim.runner;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Collections2;
import com.google.common.math.IntMath;
import com.google.common.math.LongMath;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;

/**
 * Who sits where in each game of a deal: every table, and at each every permutation or, with five
 * sides or more, the rows of a {@link LatinSquare}.
 */
public final class Schedule {
  public static final int MAX_ENTRANTS = 64;
  private static final int MAX_GAMES_PER_DEAL = 50_000;
  private static final int MAX_PERMUTED_SIDES = 4;

  /** By deal, over and over, then by game and side. */
  private final int[][][] seatings;

  private final int gamesPerTable;

  public Schedule(int entrants, int sides) {
    int games = gamesPerDeal(entrants, sides);
    gamesPerTable = gamesPerDeal(sides, sides);
    List<List<Integer>> tables = new ArrayList<>();
    addTables(new ArrayList<>(), entrants, sides, tables);
    seatings = new int[sides <= MAX_PERMUTED_SIDES ? 1 : LatinSquare.period(sides)][games][];
    for (int deal = 0; deal < seatings.length; deal++) {
      int game = 0;
      for (List<Integer> table : tables) {
        for (List<Integer> seating :
            sides <= MAX_PERMUTED_SIDES
                ? Collections2.orderedPermutations(table)
                : LatinSquare.rows(table, deal)) {
          seatings[deal][game++] = Ints.toArray(seating);
        }
      }
    }
  }

  public static int gamesPerDeal(int entrants, int sides) {
    checkArgument(
        entrants <= MAX_ENTRANTS,
        "there can be at most %s entrants, not %s",
        MAX_ENTRANTS,
        entrants);
    long games =
        LongMath.binomial(entrants, sides)
            * (sides <= MAX_PERMUTED_SIDES
                ? IntMath.factorial(sides)
                : LatinSquare.rowCount(sides));
    checkArgument(
        games <= MAX_GAMES_PER_DEAL,
        "%s entrants on %s sides would play each deal %s times; the limit is %s",
        entrants,
        sides,
        games,
        MAX_GAMES_PER_DEAL);
    return (int) games;
  }

  /** Tables run in dictionary order. */
  private static void addTables(
      List<Integer> table, int entrants, int sides, List<List<Integer>> tables) {
    if (table.size() == sides) {
      tables.add(List.copyOf(table));
      return;
    }
    for (int next = table.isEmpty() ? 0 : table.get(table.size() - 1) + 1;
        next < entrants;
        next++) {
      table.add(next);
      addTables(table, entrants, sides, tables);
      table.remove(table.size() - 1);
    }
  }

  public int gamesPerDeal() {
    return seatings[0].length;
  }

  /** How many times one table plays each deal. */
  public int gamesPerTable() {
    return gamesPerTable;
  }

  /** The entrant on each side in a deal's game {@code n}. The caller must not change it. */
  public int[] seating(long deal, int n) {
    return seatings[seatings.length == 1 ? 0 : (int) (deal % seatings.length)][n];
  }
}
