package games.domino.core.player.internal.heuristic;

import games.domino.core.internal.round.Observation;
import java.util.List;
import java.util.function.IntToDoubleFunction;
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
  public IntToDoubleFunction scores(Observation seen, Clues clues) {
    MoveScorer scorer = clues.scorer(seen);
    return move -> scorer.score(move, this);
  }
}
