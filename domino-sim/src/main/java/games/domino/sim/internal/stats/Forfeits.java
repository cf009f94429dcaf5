package games.domino.sim.internal.stats;

import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static java.util.Comparator.comparingLong;

import com.google.common.collect.Comparators;
import games.domino.sim.internal.game.Scorecard;
import games.domino.sim.internal.text.Text;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * One entrant's forfeits by their kind of cause. Only the kinds that come first in the alphabet are
 * kept, which bounds the memory and still gives the same counts in any order.
 */
public final class Forfeits {
  private static final int MAX_KINDS = 16;
  private static final int MAX_LENGTH = 300;

  /** What sets causes of a kind apart: quotations, tiles and figures, and all after a colon. */
  private static final Pattern DETAILS = Pattern.compile("'.*'|\\d[^\\s:]*|: .*");

  private record Kind(String example, long games) {
    Kind plus(Kind other) {
      return new Kind(Comparators.min(example, other.example), games + other.games);
    }
  }

  private final TreeMap<String, Kind> kinds = new TreeMap<>();
  private long games;

  void add(Scorecard card) {
    games++;
    String cause = Text.shorten(card.cause(), MAX_LENGTH);
    if (!cause.isEmpty()) {
      merge(DETAILS.matcher(cause).replaceAll(""), new Kind(cause, 1));
    }
  }

  void addAll(Forfeits other) {
    games += other.games;
    other.kinds.forEach(this::merge);
  }

  private void merge(String key, Kind kind) {
    kinds.merge(key, kind, Kind::plus);
    if (kinds.size() > MAX_KINDS) {
      kinds.pollLastEntry();
    }
  }

  public long games() {
    return games;
  }

  /** An example of each kind and its number of games, the most frequent first. */
  public Map<String, Long> causes() {
    return kinds.values().stream()
        .sorted(comparingLong(Kind::games).reversed())
        .collect(toImmutableMap(Kind::example, Kind::games));
  }
}
