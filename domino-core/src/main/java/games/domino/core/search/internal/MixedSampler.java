package games.domino.core.search.internal;

import games.domino.core.internal.Dealt;
import java.util.List;
import java.util.random.RandomGenerator;

/** Samples from several cases that share no deal, each in proportion to its number of deals. */
final class MixedSampler implements DealSampler {
  private final List<CountingSampler> cases;
  private final double total;

  MixedSampler(List<CountingSampler> cases) {
    this.cases = cases.stream().filter(each -> each.count() > 0).toList();
    double sum = 0;
    for (CountingSampler each : cases) {
      sum += each.count();
    }
    this.total = sum;
  }

  @Override
  public Dealt sample(RandomGenerator random) {
    double rest = Chance.fraction(random) * total;
    int n = 0;
    while (n < cases.size() - 1 && rest >= cases.get(n).count()) {
      rest -= cases.get(n++).count();
    }
    return cases.get(n).sample(random);
  }

  @Override
  public boolean isExact() {
    return true;
  }
}
