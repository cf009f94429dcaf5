package games.domino.sim.runner;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Collections2;
import com.google.common.math.IntMath;
import com.google.common.math.LongMath;
import com.google.common.primitives.Ints;
import games.domino.core.Rules;
import games.domino.sim.csv.Text;
import games.domino.sim.results.Lineup;
import games.domino.sim.results.Row;
import games.domino.sim.results.Seating;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The games of each deal: every table, and at each every permutation, or the rows of a {@link
 * LatinSquare} with five sides or more, or the {@link PartnerRotations} of partners.
 */
public final class Schedule {
  public static final int MAX_ENTRANTS = 64;
  private static final int MAX_GAMES_PER_DEAL = 50_000;
  private static final int MAX_PERMUTED_SIDES = 4;

  /**
   * Who meets whom, and what the games depend on.
   *
   * @param gauntlet whether only the tables with the first entrant play
   * @param league whether a table's games follow from its names, and not from its place in the run
   */
  public record Format(boolean gauntlet, boolean league) {}

  private final Rules rules;
  private final Lineup lineup;
  private final Format format;
  private final int gamesPerTable;

  /** What a deal would have if all tables played. A gauntlet's games are the first of them. */
  private final long gamesAtAllTables;

  /** By deal, over and over, then by game. */
  private final Seating[][] seatings;

  /** For a league, in the same order: what each seating's streams derive from. */
  private final long[][] keys;

  public Schedule(Rules rules, Lineup lineup, Format format) {
    this.rules = rules;
    this.lineup = lineup;
    this.format = format;
    int entrants = lineup.names().size();
    int sides = rules.sides();
    gamesPerTable = gamesPerTable(sides, lineup.hasPartnerships());
    List<List<Integer>> tables = tables(entrants);
    gamesAtAllTables = LongMath.binomial(entrants, sides) * gamesPerTable;
    int period =
        lineup.hasPartnerships()
            ? PartnerRotations.PERIOD
            : sides <= MAX_PERMUTED_SIDES ? 1 : LatinSquare.period(sides);
    seatings = new Seating[period][];
    Arrays.setAll(
        seatings,
        deal ->
            tables.stream()
                .flatMap(table -> seatingsAt(table, deal).stream())
                .toArray(Seating[]::new));
    keys = new long[format.league() ? period : 0][];
    Arrays.setAll(
        keys,
        deal ->
            Arrays.stream(seatings[deal])
                .mapToLong(seating -> Streams.leagueKey(lineup.names(), seating))
                .toArray());
  }

  /** How many times one table plays each deal, with or without partners who change seats. */
  public static int gamesPerTable(int sides, boolean rotated) {
    if (rotated) {
      return PartnerRotations.COUNT;
    }
    return sides <= MAX_PERMUTED_SIDES ? IntMath.factorial(sides) : LatinSquare.rowCount(sides);
  }

  /** How many times each deal is played if all entrants meet, and none is a partnership. */
  public static int gamesPerDeal(int entrants, int sides) {
    long games = LongMath.binomial(entrants, sides) * gamesPerTable(sides, false);
    checkSize(entrants, sides, games);
    return (int) games;
  }

  private static void checkSize(int entrants, int sides, long gamesPerDeal) {
    checkArgument(
        entrants <= MAX_ENTRANTS,
        "there can be at most %s entrants, not %s",
        MAX_ENTRANTS,
        entrants);
    checkArgument(
        gamesPerDeal <= MAX_GAMES_PER_DEAL,
        "%s entrants on %s sides would play each deal %s times; the limit is %s",
        entrants,
        sides,
        gamesPerDeal,
        MAX_GAMES_PER_DEAL);
  }

  private List<List<Integer>> tables(int entrants) {
    List<Integer> always = format.gauntlet() ? List.of(0) : List.of();
    long count = LongMath.binomial(entrants - always.size(), rules.sides() - always.size());
    checkSize(entrants, rules.sides(), count * gamesPerTable);
    List<List<Integer>> tables = new ArrayList<>();
    addTables(new ArrayList<>(always), entrants, tables);
    return tables;
  }

  /** Tables run in dictionary order. */
  private void addTables(List<Integer> table, int entrants, List<List<Integer>> tables) {
    if (table.size() == rules.sides()) {
      tables.add(List.copyOf(table));
      return;
    }
    for (int next = table.isEmpty() ? 0 : table.get(table.size() - 1) + 1;
        next < entrants;
        next++) {
      table.add(next);
      addTables(table, entrants, tables);
      table.remove(table.size() - 1);
    }
  }

  private List<Seating> seatingsAt(List<Integer> table, int deal) {
    if (!lineup.hasPartnerships() && table.size() <= MAX_PERMUTED_SIDES) {
      return Collections2.orderedPermutations(table).stream().map(this::seated).toList();
    }
    // These are only some of the seatings, and which must not follow a league's order of entry.
    List<Integer> roles = new ArrayList<>(table);
    if (format.league()) {
      roles.sort(Comparator.comparing(entrant -> Text.fold(lineup.names().get(entrant))));
    }
    List<Seating> some =
        new ArrayList<>(
            lineup.hasPartnerships()
                ? PartnerRotations.of(lineup, roles, deal)
                : LatinSquare.rows(roles, deal).stream().map(this::seated).toList());
    // A report takes the entrant of the first seat for the first entrant.
    while (format.league() && some.get(0).entrants()[0] != table.get(0)) {
      Collections.rotate(some, -1);
    }
    return some;
  }

  /** Without partnerships, entrants and members have the same numbers. */
  private Seating seated(List<Integer> bySide) {
    int[] entrants = Ints.toArray(bySide);
    int[] members = rules.teams() ? Ints.concat(entrants, entrants) : entrants;
    return new Seating(entrants, members, Row.NO_ROTATION);
  }

  public Lineup lineup() {
    return lineup;
  }

  public int gamesPerDeal() {
    return seatings[0].length;
  }

  /** How many times one table plays each deal. */
  public int gamesPerTable() {
    return gamesPerTable;
  }

  /** Who sits where in a deal's game {@code n}. */
  public Seating seating(long deal, int n) {
    return seatings[phase(deal)][n];
  }

  /** Whether {@link #stream} may differ from a game's number, so that rows must state it. */
  public boolean hasOwnStreams() {
    return format.league() || format.gauntlet();
  }

  /** The number that the players' streams derive from in a deal's game {@code n}. */
  public long stream(long deal, int n) {
    return format.league()
        ? Streams.leagueNumber(keys[phase(deal)][n], deal)
        : deal * gamesAtAllTables + n;
  }

  private int phase(long deal) {
    return seatings.length == 1 ? 0 : (int) (deal % seatings.length);
  }
}
