package games.domino.core.player.internal.heuristic;

import java.util.function.ToDoubleFunction;

/** A weight for each feature of a {@link RuleFamily}. It never changes. */
public final class Weights implements Policy {
  private final double[] weights;

  public Weights(RuleFamily family, ToDoubleFunction<Feature> weights) {
    this.weights = family.features().stream().mapToDouble(weights).toArray();
  }

  public double of(Feature feature) {
    return weights[feature.ordinal()];
  }

  @Override
  public double score(MoveScorer scorer, int move) {
    return scorer.score(move, this);
  }
}
