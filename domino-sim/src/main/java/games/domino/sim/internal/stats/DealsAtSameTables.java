package games.domino.sim.internal.stats;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What the entrants won on deals that were all played at the same tables. Its sums give the
 * covariance of their winnings from deal to deal.
 */
final class DealsAtSameTables {
  /** A bit for each entrant who played. Sums are kept for these alone. */
  final long members;

  private final long[] sums;
  private final WideSum[] products;

  /** By table: the points that were played for there. */
  final Map<Long, Long> stakes = new HashMap<>();

  private long deals;

  DealsAtSameTables(List<Long> tables) {
    members = tables.stream().reduce(0L, (one, other) -> one | other);
    sums = new long[Long.bitCount(members)];
    products = new WideSum[cell(sums.length, 0)];
    Arrays.setAll(products, cell -> new WideSum());
  }

  /** The entrants of a set, in ascending order. */
  static int[] entrantsOf(long set) {
    int[] entrants = new int[Long.bitCount(set)];
    long rest = set;
    for (int i = 0; rest != 0; i++, rest &= rest - 1) {
      entrants[i] = Long.numberOfTrailingZeros(rest);
    }
    return entrants;
  }

  /** Adds a deal, given what each of all entrants won on it. */
  void add(long[] won, Map<Long, Long> itsStakes) {
    deals++;
    itsStakes.forEach((table, points) -> stakes.merge(table, points, Long::sum));
    int[] entrants = entrantsOf(members);
    for (int i = 0; i < entrants.length; i++) {
      sums[i] += won[entrants[i]];
      for (int j = 0; j <= i; j++) {
        products[cell(i, j)].add(won[entrants[i]] * won[entrants[j]]);
      }
    }
  }

  void addAll(DealsAtSameTables other) {
    deals += other.deals;
    other.stakes.forEach((table, points) -> stakes.merge(table, points, Long::sum));
    Arrays.setAll(sums, i -> sums[i] + other.sums[i]);
    for (int cell = 0; cell < products.length; cell++) {
      products[cell].addAll(other.products[cell]);
    }
  }

  long deals() {
    return deals;
  }

  /** What a member won on all the deals. */
  long won(int entrant) {
    return sums[index(entrant)];
  }

  /** The sum over the deals of the product of two members' departures from their means. */
  double scatter(int entrant, int other) {
    BigInteger ofSums = BigInteger.valueOf(won(entrant)).multiply(BigInteger.valueOf(won(other)));
    WideSum ofDeals = products[cell(index(entrant), index(other))];
    return ofDeals.times(deals).subtract(ofSums).doubleValue() / deals;
  }

  private int index(int entrant) {
    return Long.bitCount(members & ((1L << entrant) - 1));
  }

  private static int cell(int i, int j) {
    return i < j ? cell(j, i) : i * (i + 1) / 2 + j;
  }
}
