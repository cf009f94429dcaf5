package games.domino.core.internal.belief;

import games.domino.core.internal.round.Dealt;
import games.domino.core.internal.round.Observation;
import java.util.random.RandomGenerator;

/** Draws deals that agree with what a seat has seen. Implementations are thread-safe. */
public interface DealSampler {
  static DealSampler of(Observation seen) {
    Evidence evidence = Evidence.of(seen);
    if (evidence.hidesOpeningTile()) {
      return new UnopenedSampler(seen.start(), seen.seat(), seen.hand());
    }
    Constraints constraints = evidence.constraints();
    return CountingSampler.canCount(constraints)
        ? new CountingSampler(constraints)
        : new WalkingSampler(constraints);
  }

  /** The hands and the boneyard as play began, without any tile that was set aside. */
  Dealt sample(RandomGenerator random);

  /** Whether every consistent deal is exactly as likely as any other. */
  default boolean isExact() {
    return true;
  }
}
