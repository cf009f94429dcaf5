package games.domino.sim.runner;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Collections2;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;

/** Who sits where in each game of a deal: every table, and at each every permutation. */
public final class Schedule {
  public static final int MAX_ENTRANTS = 64;
  private static final int MAX_GAMES_PER_DEAL = 50_000;

  private final int[][] seatings;
  private final int gamesPerTable;

  public Schedule(int entrants, int sides) {
    List<int[]> all = new ArrayList<>(gamesPerDeal(entrants, sides));
    addTables(new ArrayList<>(), entrants, sides, all);
    seatings = all.toArray(int[][]::new);
    gamesPerTable = gamesPerDeal(sides, sides);
  }

  public static int gamesPerDeal(int entrants, int sides) {
    checkArgument(
        entrants <= MAX_ENTRANTS,
        "there can be at most %s entrants, not %s",
        MAX_ENTRANTS,
        entrants);
    int games = 1;
    for (int side = 0; side < sides; side++) {
      games *= entrants - side;
    }
    checkArgument(
        games <= MAX_GAMES_PER_DEAL,
        "%s entrants on %s sides would play each deal %s times; the limit is %s",
        entrants,
        sides,
        games,
        MAX_GAMES_PER_DEAL);
    return games;
  }

  /** Tables and permutations both run in dictionary order. */
  private static void addTables(List<Integer> table, int entrants, int sides, List<int[]> all) {
    if (table.size() == sides) {
      Collections2.orderedPermutations(table).forEach(seating -> all.add(Ints.toArray(seating)));
      return;
    }
    for (int next = table.isEmpty() ? 0 : table.get(table.size() - 1) + 1;
        next < entrants;
        next++) {
      table.add(next);
      addTables(table, entrants, sides, all);
      table.remove(table.size() - 1);
    }
  }

  public int gamesPerDeal() {
    return seatings.length;
  }

  /** How many times one table plays each deal. */
  public int gamesPerTable() {
    return gamesPerTable;
  }

  /** The entrant on each side in a deal's game {@code n}. The caller must not change it. */
  public int[] seating(int n) {
    return seatings[n];
  }
}
