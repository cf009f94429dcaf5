package games.domino.bench.tuning;

import games.domino.core.player.internal.heuristic.Feature;
import games.domino.core.player.internal.heuristic.GeneralFeature;
import games.domino.core.player.internal.heuristic.LineFeature;
import games.domino.core.player.internal.heuristic.RuleFamily;
import games.domino.core.player.internal.heuristic.Weights;
import java.util.List;

/** Gradient ascent by Kingma and Ba's Adam, with a step that shrinks to nothing. */
final class AdamAscent {
  private static final double FIRST_RATE = 0.4;
  private static final double MEAN_MEMORY = 0.9;
  private static final double SQUARE_MEMORY = 0.99;

  /** Keeps the policy soft enough to go on trying its second choices. */
  private static final double DECAY = 0.001;

  private final List<Feature> features;
  private final int steps;
  private final double[] weights;
  private final double[] means;
  private final double[] squares;
  private int step;

  AdamAscent(RuleFamily family, int steps) {
    this.steps = steps;
    features = family.features;
    weights = new double[features.size()];
    means = new double[weights.length];
    squares = new double[weights.length];
  }

  Weights weights() {
    return new Weights(features, feature -> weights[feature.ordinal()]);
  }

  void climb(double[] gradient) {
    double rate = FIRST_RATE * (steps - step++) / steps;
    for (int i = 0; i < weights.length; i++) {
      means[i] += (1 - MEAN_MEMORY) * (gradient[i] - means[i]);
      squares[i] += (1 - SQUARE_MEMORY) * (gradient[i] * gradient[i] - squares[i]);
      double mean = means[i] / (1 - StrictMath.pow(MEAN_MEMORY, step));
      double size = Math.sqrt(squares[i] / (1 - StrictMath.pow(SQUARE_MEMORY, step)));
      double direction = mean / (size + 1e-6) / range(features.get(i));
      weights[i] += rate * (direction - DECAY * weights[i]);
    }
  }

  /** About how far a feature varies between moves, so that each weight moves at its own scale. */
  private static double range(Feature feature) {
    if (feature instanceof LineFeature line) {
      return switch (line) {
        case PIPS, POINTS -> 10;
        case REPLIES, REPLIES_COVERED, LONG_SUIT_SPENT, DOUBLE, PIPS_LATE -> 4;
        default -> 1;
      };
    }
    return switch ((GeneralFeature) feature) {
      case POINTS, DOUBLE_UNSEEN, REPLIES_OPENED -> 4;
      default -> 1;
    };
  }
}
