package games.domino.bench.tuning;

import games.domino.core.player.internal.Feature;
import games.domino.core.player.internal.Policy;
import java.util.List;

/** Gradient ascent by Kingma and Ba's Adam, with a step that shrinks to nothing. */
final class Ascent {
  static final List<Feature> FEATURES = List.of(Feature.values());

  private static final double FIRST_RATE = 0.4;
  private static final double MEAN_MEMORY = 0.9;
  private static final double SQUARE_MEMORY = 0.99;

  /** Keeps the policy soft enough to go on trying its second choices. */
  private static final double DECAY = 0.001;

  private final int steps;
  private final double[] weights = new double[FEATURES.size()];
  private final double[] means = new double[weights.length];
  private final double[] squares = new double[weights.length];
  private int step;

  Ascent(int steps) {
    this.steps = steps;
  }

  Policy policy() {
    return new Policy(feature -> weights[FEATURES.indexOf(feature)]);
  }

  void climb(double[] gradient) {
    double rate = FIRST_RATE * (steps - step++) / steps;
    for (int i = 0; i < weights.length; i++) {
      means[i] += (1 - MEAN_MEMORY) * (gradient[i] - means[i]);
      squares[i] += (1 - SQUARE_MEMORY) * (gradient[i] * gradient[i] - squares[i]);
      double mean = means[i] / (1 - StrictMath.pow(MEAN_MEMORY, step));
      double size = Math.sqrt(squares[i] / (1 - StrictMath.pow(SQUARE_MEMORY, step)));
      double direction = mean / (size + 1e-6) / range(FEATURES.get(i));
      weights[i] += rate * (direction - DECAY * weights[i]);
    }
  }

  /** About how far a feature varies between moves, so that each weight moves at its own scale. */
  private static double range(Feature feature) {
    return switch (feature) {
      case PIPS, POINTS -> 10;
      case REPLIES, REPLIES_COVERED, LONG_SUIT_SPENT, DOUBLE -> 4;
      default -> 1;
    };
  }
}
