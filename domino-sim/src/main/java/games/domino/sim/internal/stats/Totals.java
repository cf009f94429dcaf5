package games.domino.sim.internal.stats;

import static java.util.Comparator.comparingLong;

import games.domino.sim.internal.resultfile.Row;
import games.domino.sim.internal.schedule.Seed;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A tally, and whose it is.
 *
 * @param origin the {@link Row#origin} of its first game
 */
public record Totals(
    List<String> names, SortedMap<Seed, Long> gamesBySeed, String origin, Tally tally) {

  /** Of one run. */
  public static Totals of(List<String> names, Seed seed, String origin, Tally tally) {
    SortedMap<Seed, Long> games = new TreeMap<>(comparingLong(Seed::value));
    games.put(seed, tally.games());
    return new Totals(names, games, origin, tally);
  }
}
