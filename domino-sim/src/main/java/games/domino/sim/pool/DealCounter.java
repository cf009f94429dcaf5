package games.domino.sim.pool;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.ImmutableIntArray;
import games.domino.core.Rules;
import games.domino.sim.stats.Tally;
import games.domino.sim.stats.Totals;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Tallies the complete deals of ledgers, with the entrants in the order of the first such deal. */
final class DealCounter {
  private final Rules rules;
  private final List<String> roster;
  private final GameCodec codec;
  private final Tally tally;
  private final long[] deal;
  private final List<Integer> order = new ArrayList<>();
  private final SortedMap<Long, Long> gamesBySeed = new TreeMap<>();
  private long incomplete;
  private String firstIncomplete = "";

  DealCounter(Rules rules, List<String> roster, GameCodec codec, int gamesPerDeal) {
    this.rules = rules;
    this.roster = roster;
    this.codec = codec;
    this.tally = new Tally(rules, roster.size());
    this.deal = new long[gamesPerDeal];
  }

  void addSeed(long seed, Ledger ledger) {
    long before = tally.games();
    long game = ledger.next(0);
    while (game != Ledger.NONE) {
      long first = game - game % deal.length;
      if (load(ledger, first)) {
        addDeal(seed, first / deal.length);
      } else if (incomplete++ == 0) {
        firstIncomplete = "deal " + first / deal.length + " of seed " + seed;
      }
      game = ledger.next(first + deal.length);
    }
    gamesBySeed.put(seed, tally.games() - before);
  }

  private boolean load(Ledger ledger, long first) {
    for (int i = 0; i < deal.length; i++) {
      deal[i] = ledger.get(first + i);
      if (deal[i] == 0) {
        return false;
      }
    }
    return true;
  }

  private void addDeal(long seed, long dealId) {
    Set<ImmutableIntArray> seatings = new HashSet<>();
    for (long packed : deal) {
      ImmutableIntArray byRoster = codec.seating(packed);
      checkArgument(
          seatings.add(byRoster),
          "two games of deal %s of seed %s have the same entrants on the same sides; expected each seating once",
          dealId,
          seed);
      int[] seating = byRoster.toArray();
      for (int side = 0; side < seating.length; side++) {
        if (!order.contains(seating[side])) {
          order.add(seating[side]);
        }
        seating[side] = order.indexOf(seating[side]);
      }
      tally.addGame(seating, codec.card(packed));
    }
    tally.endDeal();
  }

  Totals totals(String where, Consumer<String> warnings) {
    checkArgument(
        tally.deals() > 0,
        "no deal in %s has all its %s games, so there is nothing to report",
        where,
        deal.length);
    if (incomplete > 0) {
      warnings.accept(
          "incomplete deals are left out: " + incomplete + ", the first being " + firstIncomplete);
    }
    return new Totals(rules, order.stream().map(roster::get).toList(), gamesBySeed, tally);
  }
}
