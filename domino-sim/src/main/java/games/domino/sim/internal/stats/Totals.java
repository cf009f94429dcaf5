package games.domino.sim.internal.stats;

import static java.util.Comparator.comparingLong;

import games.domino.core.Rules;
import games.domino.sim.internal.schedule.Seed;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** A tally, and whose it is. */
public record Totals(
    Rules rules, List<String> names, SortedMap<Seed, Long> gamesBySeed, Tally tally) {

  /** Of one run. */
  public static Totals of(List<String> names, Seed seed, Tally tally) {
    SortedMap<Seed, Long> games = new TreeMap<>(comparingLong(Seed::value));
    games.put(seed, tally.games());
    return new Totals(tally.rules(), names, games, tally);
  }
}
