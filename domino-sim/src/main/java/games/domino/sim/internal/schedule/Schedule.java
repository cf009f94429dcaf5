package games.domino.sim.internal.schedule;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.math.LongMath;
import com.google.common.primitives.Ints;
import games.domino.core.Rules;
import java.util.Arrays;
import java.util.Collections;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Who plays each deal, and in which seats. A table is a choice of entrants, one for each side. The
 * tables take turns at the deals, and play each once in every rotation, so nobody has the same seat
 * on a deal twice. Stored result files depend on all of this.
 */
public final class Schedule {
  private static final int MAX_TABLES = 100_000;

  public final Rules rules;
  public final Lineup lineup;

  /** In dictionary order. */
  private final int[][] tables;

  /** The seatings of two sides repeat from deal to deal, and are kept. Empty for more sides. */
  private final Seating[][] repeating;

  /** In a gauntlet, only the tables with the first entrant play. */
  public Schedule(Rules rules, Lineup lineup, boolean gauntlet) {
    this.rules = rules;
    this.lineup = lineup;
    int entrants = lineup.names().size();
    checkArgument(
        entrants <= Lineup.MAX_ENTRANTS,
        "there can be at most %s entrants, not %s",
        Lineup.MAX_ENTRANTS,
        entrants);
    int fixed = gauntlet ? 1 : 0;
    long count = LongMath.binomial(entrants - fixed, rules.sides() - fixed);
    checkArgument(
        count <= MAX_TABLES,
        "%s entrants on %s sides make %s tables; the limit is %s, so split them into groups",
        entrants,
        rules.sides(),
        count,
        MAX_TABLES);
    tables =
        Stream.iterate(IntStream.range(0, rules.sides()).toArray(), table -> next(table, entrants))
            .limit(count)
            .toArray(int[][]::new);
    repeating = new Seating[rules.sides() == 2 ? 2 * tables.length : 0][];
    Arrays.setAll(
        repeating,
        deal ->
            lineup.hasPartnerships()
                ? partnerRotations(tables[deal % tables.length], deal / tables.length)
                : rotations(tables[deal % tables.length]));
  }

  private static int[] next(int[] table, int entrants) {
    int raised = table.length - 1;
    while (table[raised] == entrants - table.length + raised) {
      raised--;
    }
    int[] next = table.clone();
    for (int side = raised; side < table.length; side++) {
      next[side] = table[raised] + 1 + side - raised;
    }
    return next;
  }

  public int tables() {
    return tables.length;
  }

  public int gamesPerDeal() {
    return lineup.hasPartnerships() ? Seating.ROTATIONS : rules.sides();
  }

  /** After how many deals every entrant has played. */
  public int dealsToSeatAll() {
    return lineup.names().size() - rules.sides() + 1;
  }

  /** The games of a deal, in order. Nobody may change the array. */
  public Seating[] seatings(long deal, RandomStreams streams) {
    if (repeating.length > 0) {
      return repeating[(int) (deal % repeating.length)];
    }
    int[] table = tables[(int) (deal % tables.length)].clone();
    // Rotations keep who follows whom, so a shuffle evens that out. The first deal goes without,
    // which lets a report learn the order of entry.
    RandomGenerator random = streams.order(deal);
    for (int last = table.length - 1; deal > 0 && last > 0; last--) {
      Collections.swap(Ints.asList(table), last, random.nextInt(last + 1));
    }
    return rotations(table);
  }

  /** All move on a side after each game. Entrants and members have the same numbers here. */
  private Seating[] rotations(int[] table) {
    Seating[] seatings = new Seating[table.length];
    for (int game = 0; game < seatings.length; game++) {
      int[] entrants = rotated(table, game);
      int[] members = rules.teams() ? Ints.concat(entrants, entrants) : entrants;
      seatings[game] = new Seating(entrants, members, Seating.NO_ROTATION);
    }
    return seatings;
  }

  /**
   * All four move on a seat after each game. Each would always play after the same opponent, so on
   * every other deal of a table the second side's partners start in each other's seats.
   */
  private static Seating[] partnerRotations(int[] table, int swapped) {
    int[] members = {
      2 * table[0], 2 * table[1] + swapped, 2 * table[0] + 1, 2 * table[1] + 1 - swapped
    };
    Seating[] seatings = new Seating[Seating.ROTATIONS];
    Arrays.setAll(
        seatings, game -> new Seating(rotated(table, game), rotated(members, game), game));
    return seatings;
  }

  private static int[] rotated(int[] seats, int distance) {
    int[] moved = seats.clone();
    Ints.rotate(moved, distance);
    return moved;
  }
}
