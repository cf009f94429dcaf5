package games.domino.sim.pool;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.core.Rules;
import games.domino.sim.stats.Tally;
import games.domino.sim.stats.Totals;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Tallies the whole deals of ledgers, with the entrants in the order of the first such deal. */
final class DealCounter {
  private final Rules rules;
  private final Roster roster;
  private final GameCodec codec;
  private final int entrants;
  private final int gamesPerDeal;
  private final Tally tally;
  private final SortedMap<Long, Long> gamesBySeed = new TreeMap<>();
  private List<Integer> order = List.of();
  private List<Integer> orderOfLowestSeed = List.of();
  private long lowestSeed;
  private long incomplete;
  private String firstIncomplete = "";

  DealCounter(Rules rules, Roster roster, GameCodec codec, int gamesPerDeal) {
    this.rules = rules;
    this.roster = roster;
    this.codec = codec;
    this.gamesPerDeal = gamesPerDeal;
    entrants = roster.names().size();
    tally = new Tally(rules, entrants);
  }

  /** Counts a ledger's deals up to the first that lacks a game, and has it forget them. */
  void takeFirstDeals(long seed, Ledger ledger) {
    long before = tally.games();
    long first = ledger.start();
    for (; isWhole(ledger, first); first += gamesPerDeal) {
      addDeal(seed, ledger, first);
    }
    ledger.forgetBefore(first);
    gamesBySeed.merge(seed, tally.games() - before, Long::sum);
  }

  /** Counts what is left in a ledger that will get no more rows. */
  void addRest(long seed, Ledger ledger) {
    long before = tally.games();
    long game = ledger.next(ledger.start());
    while (game != Ledger.NONE) {
      long first = game - game % gamesPerDeal;
      if (isWhole(ledger, first)) {
        addDeal(seed, ledger, first);
      } else if (incomplete++ == 0) {
        firstIncomplete = "deal " + first / gamesPerDeal + " of seed " + seed;
      }
      game = ledger.next(first + gamesPerDeal);
    }
    gamesBySeed.merge(seed, tally.games() - before, Long::sum);
  }

  /** Whether the roster is still the one that this counter was made for. */
  boolean knowsAllEntrants() {
    return entrants == roster.names().size();
  }

  /** Whether the entrants are in the order of the lowest seed, as they must be in the end. */
  boolean isInOrder() {
    return order.equals(orderOfLowestSeed);
  }

  private boolean isWhole(Ledger ledger, long first) {
    for (int i = 0; i < gamesPerDeal; i++) {
      if (!ledger.has(first + i)) {
        return false;
      }
    }
    return true;
  }

  private void addDeal(long seed, Ledger ledger, long first) {
    if (order.isEmpty() || seed < lowestSeed) {
      lowestSeed = seed;
      orderOfLowestSeed = orderIn(ledger, first);
      order = order.isEmpty() ? orderOfLowestSeed : order;
    }
    checkSeatings(seed, ledger, first);
    for (long game = first; game < first + gamesPerDeal; game++) {
      int[] seating = roster.seating(ledger.seating(game)).toArray();
      for (int side = 0; side < seating.length; side++) {
        seating[side] = order.indexOf(seating[side]);
      }
      tally.addGame(seating, codec.card(ledger.get(game)));
    }
    tally.endDeal();
  }

  private List<Integer> orderIn(Ledger ledger, long first) {
    Set<Integer> met = new LinkedHashSet<>();
    for (long game = first; game < first + gamesPerDeal; game++) {
      roster.seating(ledger.seating(game)).forEach(met::add);
    }
    return List.copyOf(met);
  }

  private void checkSeatings(long seed, Ledger ledger, long first) {
    BitSet seatings = new BitSet();
    for (long game = first; game < first + gamesPerDeal; game++) {
      seatings.set(ledger.seating(game));
    }
    checkArgument(
        seatings.cardinality() == gamesPerDeal,
        "two games of deal %s of seed %s have the same entrants on the same sides; expected each seating once",
        first / gamesPerDeal,
        seed);
  }

  Totals totals(String where, Consumer<String> warnings) {
    checkArgument(
        tally.deals() > 0,
        "no deal in %s has all its %s games, so there is nothing to report",
        where,
        gamesPerDeal);
    if (incomplete > 0) {
      warnings.accept(
          "incomplete deals are left out: " + incomplete + ", the first being " + firstIncomplete);
    }
    return new Totals(rules, order.stream().map(roster.names()::get).toList(), gamesBySeed, tally);
  }
}
