package games.domino.core.testkit;

import com.google.common.collect.ImmutableList;
import games.domino.core.Match;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * The rare situations that a passing check met, and how often. A situation is rare if at most one
 * in a hundred uniformly random games meets it. {@link #toString} is a table of them.
 *
 * @param games how many games were checked
 * @param randomGames how many random games were played to learn what is rare
 * @param situations the rare situations that at least one checked game met
 * @since 0.3.0
 */
public record Coverage(int games, int randomGames, List<Situation> situations) {
  private static final int RANDOM_GAMES = 1000;
  private static final int RARE = RANDOM_GAMES / 100;

  /**
   * A figure at one end of its range.
   *
   * @param name what is counted, such as {@code draws in a row}; it may change between releases
   * @param least the lowest rare value that was met
   * @param most the highest rare value that was met
   * @param games how many of the checked games met such a value
   * @param randomGames how many of the random games met one as extreme
   */
  public record Situation(String name, int least, int most, int games, int randomGames) {
    @Override
    public String toString() {
      return name + ": " + least + (most == least ? "" : " to " + most);
    }
  }

  /**
   * Copies the list.
   *
   * @param games how many games were checked
   * @param randomGames how many random games were played
   * @param situations the rare situations
   */
  public Coverage {
    situations = ImmutableList.copyOf(situations);
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    text.append(row("of " + games, "of " + randomGames, "games met this rare situation"));
    situations.forEach(each -> text.append(row(each.games, each.randomGames, each)));
    return row("checked", "random", "").stripTrailing() + "\n" + text;
  }

  private static String row(Object checked, Object random, Object situation) {
    return String.format(Locale.ROOT, "%8s %8s  %s", checked, random, situation) + "\n";
  }

  /** Notes the lowest and the highest value of each measure in each game. */
  static final class Counter {
    private final List<int[]> highest = new ArrayList<>();

    /** Negated, so that both ends of a range are read alike. */
    private final List<int[]> lowest = new ArrayList<>();

    void add(Match game) {
      int[] high = Measure.none();
      int[] low = Measure.none();
      Watcher.Listener note =
          (event, values) -> {
            for (int n = 0; n < values.length; n++) {
              if (values[n] != Measure.NONE) {
                high[n] = Math.max(high[n], values[n]);
                low[n] = Math.max(low[n], -values[n]);
              }
            }
          };
      for (Match moment : Games.moments(game)) {
        if (moment.round().isOver()) {
          Watcher.watch(moment, note);
        }
      }
      highest.add(high);
      lowest.add(low);
    }

    Coverage against(Rules rules, int mostRounds) {
      Counter chance = new Counter();
      RandomGenerator random = Seeds.generator(0);
      for (int game = 0; game < RANDOM_GAMES; game++) {
        chance.add(Games.atRandom(rules, mostRounds, random));
      }
      List<Situation> situations = new ArrayList<>();
      for (Measure measure : Measure.ALL) {
        if (!measure.isLabel()) {
          tail(measure, -1, lowest, chance.lowest).ifPresent(situations::add);
          tail(measure, 1, highest, chance.highest).ifPresent(situations::add);
        }
      }
      return new Coverage(highest.size(), RANDOM_GAMES, situations);
    }

    private static Optional<Situation> tail(
        Measure measure, int sign, List<int[]> checked, List<int[]> random) {
      int[] byChance = Measure.sorted(RANDOM_GAMES, game -> random.get(game)[measure.index()]);
      int usual = byChance[RANDOM_GAMES - 1 - RARE];
      IntSummaryStatistics met =
          checked.stream()
              .mapToInt(values -> values[measure.index()])
              .filter(value -> value > usual)
              .summaryStatistics();
      // A measure that seldom applies has one rare range, and not two.
      if (met.getCount() == 0 || (usual == Measure.NONE && sign < 0)) {
        return Optional.empty();
      }
      return Optional.of(
          new Situation(
              measure.name(),
              sign > 0 ? met.getMin() : -met.getMax(),
              sign > 0 ? met.getMax() : -met.getMin(),
              (int) met.getCount(),
              Measure.howMany(RANDOM_GAMES, game -> byChance[game] >= met.getMin())));
    }
  }
}
