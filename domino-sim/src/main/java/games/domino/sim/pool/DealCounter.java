package games.domino.sim.pool;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Comparator.comparingLong;

import games.domino.sim.csv.Text;
import games.domino.sim.runner.Schedule;
import games.domino.sim.stats.Tally;
import games.domino.sim.stats.Totals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tallies whole deals. A tally needs its entrants from the start, in the order in which the lowest
 * seeds seat them. This takes them from the first deal, and tells in the end if that was right.
 */
final class DealCounter implements Consumer<List<PooledGame>> {
  private final Intake intake;
  private final SortedMap<Long, Long> gamesBySeed = new TreeMap<>();

  /** The entrants so far, as they were first met in the lowest seed that each has played. */
  private final List<Integer> met = new ArrayList<>();

  private final long[] lowestSeeds = new long[Schedule.MAX_ENTRANTS];
  private long metBits;

  /** The entrants of the tally, then the same as bits, and the number that each has there. */
  private List<Integer> order;

  private long orderBits;
  private final int[] numbers = new int[Schedule.MAX_ENTRANTS];
  private @Nullable Tally tally;

  DealCounter(Intake intake) {
    this(intake, List.of());
  }

  private DealCounter(Intake intake, List<Integer> order) {
    this.intake = intake;
    this.order = order;
  }

  @Override
  public void accept(List<PooledGame> games) {
    long seed = games.get(0).seed();
    gamesBySeed.merge(seed, (long) games.size(), Long::sum);
    games.forEach(game -> game.seating().entrants().forEach(entrant -> meet(entrant, seed)));
    if (tally == null) {
      order = order.isEmpty() ? List.copyOf(met) : order;
      Arrays.setAll(numbers, order::indexOf);
      order.forEach(entrant -> orderBits |= 1L << entrant);
      tally = new Tally(intake.rules(), order.size());
    }
    if ((metBits & ~orderBits) == 0) {
      count(games, tally);
    }
  }

  private void meet(int entrant, long seed) {
    if ((metBits >> entrant & 1) == 0 || seed < lowestSeeds[entrant]) {
      metBits |= 1L << entrant;
      lowestSeeds[entrant] = seed;
      met.remove(Integer.valueOf(entrant));
      met.add(entrant);
      met.sort(comparingLong(each -> lowestSeeds[each]));
    }
  }

  private void count(List<PooledGame> games, Tally into) {
    for (PooledGame game : games) {
      int[] seating = game.seating().entrants().toArray();
      Arrays.setAll(seating, side -> numbers[seating[side]]);
      into.addGame(seating, game.card());
    }
    into.endDeal();
  }

  /** Whether the tally was made for the right entrants. If not, use {@link #again}. */
  boolean guessedRight() {
    return order.equals(met);
  }

  /** A counter for the same deals that knows their entrants. */
  DealCounter again() {
    return new DealCounter(intake, List.copyOf(met));
  }

  Totals totals(String where) {
    List<String> names = intake.roster().names();
    checkArgument(!names.isEmpty(), "there are no games in %s", where);
    checkArgument(
        tally != null,
        "no deal in %s has all its games, so there is nothing to report; to leave an entrant out, run again without it",
        where);
    for (int entrant = 0; entrant < names.size(); entrant++) {
      checkArgument(
          met.contains(entrant),
          "%s: %s plays in no deal that has all its games; is a name or a number mistyped?",
          intake.roster().placeOf(entrant),
          Text.quote(names.get(entrant)));
    }
    return new Totals(intake.rules(), order.stream().map(names::get).toList(), gamesBySeed, tally);
  }
}
