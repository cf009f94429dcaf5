package games.domino.sim.stats;

import games.domino.core.Rules;
import java.util.List;
import java.util.SortedMap;

/** A tally, and whose it is. */
public record Totals(
    Rules rules, List<String> names, SortedMap<Long, Long> gamesBySeed, Tally tally) {}
