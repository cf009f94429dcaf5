package games.domino.core.player.internal.neural;

import java.util.Arrays;

/**
 * A row of weights that climbs its gradient by Kingma and Ba's Adam, with weight decay. A row that
 * has had no gradient since the last step stays as it is, and costs nothing.
 */
final class WeightRow {
  private static final float MEMORY = 0.99f;
  private static final float DECAY = 0.04f;
  private static final float MOMENTUM = 0.8f;

  final float[] weights;
  private final float[] gradient;
  private final float[] means;
  private final float[] squares;

  /** How much of the mean squares is filled so far, from 0 to 1. */
  private float filled;

  private boolean touched;

  WeightRow(float[] weights) {
    this.weights = weights;
    gradient = new float[weights.length];
    means = new float[weights.length];
    squares = new float[weights.length];
  }

  /** The gradient, for the caller to add to. */
  float[] gradient() {
    touched = true;
    return gradient;
  }

  void clearIfUntrained() {
    if (filled == 0) {
      Arrays.fill(weights, 0);
    }
  }

  void step(float rate) {
    if (!touched) {
      return;
    }
    filled += (1 - MEMORY) * (1 - filled);
    for (int i = 0; i < weights.length; i++) {
      means[i] = MOMENTUM * means[i] + (1 - MOMENTUM) * gradient[i];
    }
    for (int i = 0; i < weights.length; i++) {
      // The small term keeps the mean square above zero.
      squares[i] = MEMORY * squares[i] + (1 - MEMORY) * (gradient[i] * gradient[i] + 1e-10f);
    }
    float stride = rate * (float) Math.sqrt(filled);
    float kept = 1 - rate * DECAY;
    for (int i = 0; i < weights.length; i++) {
      weights[i] = kept * weights[i] + stride * means[i] / (float) Math.sqrt(squares[i]);
    }
    Arrays.fill(gradient, 0);
    touched = false;
  }
}
