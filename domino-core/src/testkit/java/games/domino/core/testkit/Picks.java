package games.domino.core.testkit;

import java.util.Collections;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;

/**
 * Makes choices from a list of numbers, one for each. Zeros make every first choice, and a choice
 * that is always asked in the same place shrinks on its own.
 */
final class Picks {
  /** Divisible by every number up to 8, so that short lists of choices are picked evenly. */
  private static final int RANGE = 840;

  private final List<Integer> numbers;
  private int used;

  Picks(List<Integer> numbers) {
    this.numbers = numbers;
  }

  static Arbitrary<List<Integer>> numbers(int count) {
    return Combinators.combine(Collections.nCopies(count, below(RANGE))).as(List::copyOf);
  }

  /** Evenly spread, where jqwik would favour small numbers and the bounds. */
  static Arbitrary<Integer> below(int bound) {
    return Arbitraries.integers()
        .between(0, bound - 1)
        .withDistribution(RandomDistribution.uniform())
        .edgeCases(cases -> cases.includeOnly(0));
  }

  int between(int least, int most) {
    return least + numbers.get(used++) % (most - least + 1);
  }

  @SafeVarargs
  final <T> T oneOf(T... choices) {
    return choices[between(0, choices.length - 1)];
  }

  /** True one time in so many, where it is allowed. It uses up a number either way. */
  boolean oneIn(int times, boolean allowed) {
    return between(1, times) == times && allowed;
  }

  /** Like {@link #oneIn}, with a number from 1 for true and 0 for false. */
  int amountOneIn(int times, boolean allowed, int most) {
    int amount = between(1, most);
    return oneIn(times, allowed) ? amount : 0;
  }
}
