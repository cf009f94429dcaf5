package games.domino.core.player.internal.heuristic;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** A weight for each feature of a {@link RuleFamily}. It never changes. */
public final class Weights implements Policy {
  private final double[] weights;

  public Weights(List<Feature> features, ToDoubleFunction<Feature> weights) {
    this.weights = features.stream().mapToDouble(weights).toArray();
  }

  public double of(Feature feature) {
    return weights[feature.ordinal()];
  }

  @Override
  public double score(MoveScorer scorer, int move) {
    return scorer.score(move, this);
  }
}
