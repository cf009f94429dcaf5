package games.domino.core.player.internal.neural;

import static games.domino.core.player.internal.neural.Network.NARROW;
import static games.domino.core.player.internal.neural.Network.WIDE;

import com.google.common.primitives.ImmutableIntArray;
import games.domino.core.internal.bits.SplitMix64;
import games.domino.core.player.internal.neural.Network.Pass;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/** A network in training: it gathers gradients by backpropagation, and climbs them. */
final class Learner {
  final Network network;
  private final WeightRow[] first;

  /** By narrow unit, unlike the network's, so that going backward also adds up long rows. */
  private final WeightRow[] second = new WeightRow[NARROW];

  private final WeightRow secondBias;
  private final WeightRow last;
  private final float[] rectified = new float[WIDE];
  private final float[] wideSlopes = new float[WIDE];
  private final float[] unused = new float[WIDE];

  Learner(int inputs, RandomGenerator random) {
    network = new Network(inputs);
    first = new WeightRow[inputs];
    Arrays.setAll(first, input -> new WeightRow(scatter(network.first[input], 0.1f, random)));
    Arrays.setAll(second, unit -> new WeightRow(scatter(new float[WIDE], 0.2f, random)));
    secondBias = new WeightRow(network.secondBias);
    last = new WeightRow(scatter(network.last, 0.2f, random));
    copySecond();
  }

  private static float[] scatter(float[] weights, float most, RandomGenerator random) {
    for (int i = 0; i < weights.length; i++) {
      weights[i] = most * (float) (2 * SplitMix64.fraction(random) - 1);
    }
    return weights;
  }

  /** Notes that a rise in the score of a pass would gain so much. */
  void learn(Pass pass, float slope) {
    for (int i = 0; i < WIDE; i++) {
      rectified[i] = Math.max(pass.wide()[i], 0);
    }
    Arrays.fill(wideSlopes, 0);
    float[] lastGradient = last.gradient();
    float[] biasGradient = secondBias.gradient();
    for (int unit = 0; unit < NARROW; unit++) {
      if (pass.narrow()[unit] > 0) {
        float unitSlope = slope * network.last[unit];
        lastGradient[unit] += slope * pass.narrow()[unit];
        biasGradient[unit] += unitSlope;
        passBack(unitSlope, second[unit].weights, second[unit].gradient());
      }
    }
    for (int i = 0; i < WIDE; i++) {
      // 1 for a unit that fires and else 0, in a form that becomes vector instructions.
      wideSlopes[i] *= rectified[i] / (rectified[i] + Float.MIN_NORMAL);
    }
    ImmutableIntArray inputs = pass.inputs();
    for (int n = 0; n < inputs.length(); n += 4) {
      spread(
          gradient(inputs, n),
          gradient(inputs, n + 1),
          gradient(inputs, n + 2),
          gradient(inputs, n + 3));
    }
  }

  private float[] gradient(ImmutableIntArray inputs, int n) {
    return n < inputs.length() ? first[inputs.get(n)].gradient() : unused;
  }

  /** Four rows in one loop take half the time of four loops. */
  private void spread(float[] a, float[] b, float[] c, float[] d) {
    for (int i = 0; i < WIDE; i++) {
      float slope = wideSlopes[i];
      a[i] += slope;
      b[i] += slope;
      c[i] += slope;
      d[i] += slope;
    }
  }

  private void passBack(float unitSlope, float[] weights, float[] gradient) {
    for (int i = 0; i < WIDE; i++) {
      gradient[i] += unitSlope * rectified[i];
      wideSlopes[i] += unitSlope * weights[i];
    }
  }

  /** Moves the weights by what has been learned since the last step. */
  void step(float rate) {
    for (WeightRow row : first) {
      row.step(rate);
    }
    for (WeightRow row : second) {
      row.step(rate / 2);
    }
    secondBias.step(rate);
    last.step(rate);
    copySecond();
  }

  private void copySecond() {
    for (int unit = 0; unit < NARROW; unit++) {
      float[] weights = second[unit].weights;
      for (int i = 0; i < WIDE; i++) {
        network.second[i][unit] = weights[i];
      }
    }
  }

  /** The network, without the random weights of inputs that were never on. */
  Network finish() {
    Arrays.stream(first).forEach(WeightRow::clearIfUntrained);
    return network;
  }
}
