package games.domino.sim.internal.stats;

import static com.google.common.base.Preconditions.checkArgument;
import static games.domino.sim.internal.stats.DealsAtSameTables.entrantsOf;
import static java.util.Comparator.comparingInt;

import com.google.common.collect.Maps;
import com.google.common.collect.Ordering;
import games.domino.sim.internal.game.Scorecard;
import games.domino.sim.internal.stats.BradleyTerry.Forecast;
import games.domino.sim.internal.text.Names;
import games.domino.sim.internal.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.jspecify.annotations.Nullable;

/**
 * Ratings on the Elo scale, with 95% intervals whose unit is the deal. An error is the scatter of
 * the entrants' wins from deal to deal, carried through the fit: the sandwich estimator.
 *
 * <p>Here entrants are numbered by name, so that the same games give the same digits in whatever
 * order they were entered.
 */
public final class Ratings {
  private static final double ELO_PER_STRENGTH = 400 / StrictMath.log(10);

  /** A rating, and how far its interval reaches on either side. */
  public record Estimate(double value, double reach) {}

  private static final double POINT = Scorecard.POINT;

  private final List<String> names;

  /** The number here of each of the tally's entrants. */
  private final int[] numbers;

  /** The set of entrants whose ratings are so uncertain that they would widen every interval. */
  private final long unbounded;

  private final long[] deals;
  private final List<Long> groups;
  private final RealVector strengths;
  private final RealMatrix sensitivity;

  /** The covariance of the entrants' total wins. */
  private final RealMatrix scatter;

  Ratings(RatingData ratingData, List<String> entered, long unboundedAsEntered) {
    names = entered.stream().sorted().toList();
    numbers = entered.stream().mapToInt(names::indexOf).toArray();

    unbounded = renumbered(unboundedAsEntered);
    Collection<DealsAtSameTables> parts = inOrder(ratingData);

    deals = new long[names.size()];
    double[] wins = new double[names.size()];
    SortedMap<Long, Double> games = new TreeMap<>();
    for (DealsAtSameTables part : parts) {
      gamesOf(part).forEach((table, count) -> games.merge(table, count, Double::sum));
      for (int entrant : entrantsOf(part.members)) {
        deals[numbers[entrant]] += part.deals();
        wins[numbers[entrant]] += part.won(entrant) / POINT;
      }
    }
    SortedMap<Long, Double> ties = imaginedTies(games);
    ties.forEach(
        (table, count) -> {
          games.merge(table, count, Double::sum);
          Arrays.stream(entrantsOf(table)).forEach(i -> wins[i] += count / Long.bitCount(table));
        });
    groups = connected(games);

    BradleyTerry model = new BradleyTerry(games, wins, groups);
    strengths = model.strengths();
    sensitivity = model.sensitivity();
    // The ties count as games between equals, so that no interval shrinks to a point.
    scatter = BradleyTerry.forecast(ties, new double[names.size()]).covariance();
    // The fit has one unknown less than there are entrants, and uses up about a deal on each.
    double imaginedDeals = Math.min((names.size() - 1.0) / parts.size(), 1);
    parts.forEach(part -> addScatter(part, model, imaginedDeals));
  }

  /** By their tables, since the order of a sum decides its last digits. */
  private Collection<DealsAtSameTables> inOrder(RatingData data) {
    Map<List<Long>, DealsAtSameTables> parts =
        new TreeMap<>(Ordering.<Long>natural().lexicographical());
    for (var part : data.byTables.entrySet()) {
      parts.put(part.getKey().stream().map(this::renumbered).sorted().toList(), part.getValue());
    }
    return parts.values();
  }

  private long renumbered(long table) {
    return Arrays.stream(entrantsOf(table)).mapToLong(entrant -> 1L << numbers[entrant]).sum();
  }

  /** By table, for all its deals. */
  private SortedMap<Long, Double> gamesOf(DealsAtSameTables part) {
    SortedMap<Long, Double> games = new TreeMap<>();
    part.stakes.forEach((table, points) -> games.put(renumbered(table), points / POINT));
    return games;
  }

  /**
   * Games by table that all its sides are taken to have tied, enough to give each entrant half a
   * point. They keep finite the rating of one that won or lost everything.
   */
  private SortedMap<Long, Double> imaginedTies(SortedMap<Long, Double> games) {
    int[] tables = new int[names.size()];
    games.keySet().forEach(table -> Arrays.stream(entrantsOf(table)).forEach(i -> tables[i]++));
    SortedMap<Long, Double> ties = new TreeMap<>();
    for (long table : games.keySet()) {
      int fewest = Arrays.stream(entrantsOf(table)).map(i -> tables[i]).min().orElseThrow();
      ties.put(table, 0.5 * Long.bitCount(table) / fewest);
    }
    return ties;
  }

  /** The sets of entrants that chains of games connect, the largest first. */
  private static List<Long> connected(SortedMap<Long, Double> games) {
    List<Long> groups = new ArrayList<>();
    for (long table : games.keySet()) {
      long joined = groups.stream().filter(g -> (g & table) != 0).reduce(table, (a, b) -> a | b);
      groups.removeIf(group -> (group & table) != 0);
      groups.add(joined);
    }
    groups.sort(
        comparingInt(Long::bitCount).reversed().thenComparingInt(Long::numberOfTrailingZeros));
    return groups;
  }

  /**
   * Adds how far the wins on each deal fell from the model's. The fit has drawn those together, and
   * to nothing for a lone deal, so imagined deals of independent games make up for it.
   */
  private void addScatter(DealsAtSameTables part, BradleyTerry model, double imaginedDeals) {
    long count = part.deals();
    Forecast oneDeal = model.forecast(Maps.transformValues(gamesOf(part), games -> games / count));
    int[] members = entrantsOf(part.members);
    double[] surplus = new double[names.size()];
    for (int i : members) {
      surplus[i] = part.won(i) / POINT - count * oneDeal.wins()[numbers[i]];
    }
    for (int i : members) {
      for (int j : members) {
        double more =
            part.scatter(i, j) / (POINT * POINT)
                + surplus[i] * surplus[j] / count
                + imaginedDeals * oneDeal.covariance().getEntry(numbers[i], numbers[j]);
        scatter.addToEntry(numbers[i], numbers[j], more);
      }
    }
  }

  /** The entrant that a user means by an anchor's name. */
  public static String anchorAmong(List<String> names, String anchor) {
    checkArgument(
        names.size() > 2, "an anchor is for ratings, which need three entrants or more, not two");
    String wanted = Text.fold(Names.fromCell(anchor));
    return names.stream()
        .filter(name -> Text.fold(Names.fromCell(name)).equals(wanted))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    ("the anchor " + Text.quote(anchor) + " is no entrant; expected one of ")
                        + String.join(", ", names)));
  }

  /** The names that chains of games connect, the largest group first. */
  public List<List<String>> groups() {
    return groups.stream()
        .map(group -> Arrays.stream(entrantsOf(group)).mapToObj(names::get).toList())
        .toList();
  }

  /**
   * A rating above the anchor, or above the mean of its group if that has no anchor. The interval
   * is then that of the distance from the group's bounded ratings alone, if there are several.
   */
  public Estimate of(String name, @Nullable String anchor) {
    int entrant = names.indexOf(name);
    long group = groups.stream().filter(g -> (g >> entrant & 1) != 0).findFirst().orElseThrow();
    long anchored = anchor == null ? 0 : group & (1L << names.indexOf(anchor));
    long zero = anchored == 0 ? group : anchored;
    long steady = Long.bitCount(zero & ~unbounded) > 1 ? zero & ~unbounded : zero;
    RealVector byWins = sensitivity.operate(contrast(entrant, steady));
    double error = Math.sqrt(Math.max(byWins.dotProduct(scatter.operate(byWins)), 0));
    long evidence =
        anchored == 0 ? deals[entrant] : Math.min(deals[entrant], deals[names.indexOf(anchor)]);
    return new Estimate(
        ELO_PER_STRENGTH * contrast(entrant, zero).dotProduct(strengths),
        ELO_PER_STRENGTH * error * Interval.quantile(evidence));
  }

  /** The weights that give an entrant's strength less the mean of a set's. */
  private RealVector contrast(int entrant, long set) {
    double[] contrast = new double[names.size()];
    for (int other : entrantsOf(set)) {
      contrast[other] = -1.0 / Long.bitCount(set);
    }
    contrast[entrant] += 1;
    return new ArrayRealVector(contrast);
  }
}
