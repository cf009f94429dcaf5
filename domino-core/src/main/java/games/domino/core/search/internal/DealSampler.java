package games.domino.core.search.internal;

import games.domino.core.PlayerView;
import games.domino.core.internal.Dealt;
import java.util.List;
import java.util.random.RandomGenerator;

/** Draws deals that are consistent with a view. Implementations are thread-safe. */
public interface DealSampler {
  static DealSampler of(PlayerView view) {
    List<Constraints> cases = Evidence.cases(view);
    if (cases.size() > 1) {
      return new MixedSampler(cases.stream().map(CountingSampler::new).toList());
    }
    Constraints only = cases.get(0);
    return CountingSampler.canCount(only) ? new CountingSampler(only) : new WalkingSampler(only);
  }

  Dealt sample(RandomGenerator random);

  /** Whether every consistent deal is exactly as likely as any other. */
  boolean isExact();
}
