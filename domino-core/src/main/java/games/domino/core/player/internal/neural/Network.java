package games.domino.core.player.internal.neural;

import com.google.common.primitives.ImmutableIntArray;

/**
 * A neural network from inputs that are on or off, through two rectified layers, to one score. Java
 * fixes the order and rounding of float arithmetic, so the score is the same on every JVM.
 *
 * <p>Both layers add up whole rows, several at a time: that skips what is off, and is a loop that
 * the JIT compiler turns into vector instructions. Only the trainer changes the rows.
 */
public final class Network {
  static final int WIDE = 128;
  static final int NARROW = 32;

  private static final float[] NOTHING = new float[WIDE];

  /** By input, its weight in each wide unit. An input that is always on serves as the bias. */
  final float[][] first;

  /** By wide unit, its weight in each narrow unit. */
  final float[][] second = new float[WIDE][NARROW];

  final float[] secondBias = new float[NARROW];

  /** Each narrow unit's weight in the score. */
  final float[] last = new float[NARROW];

  Network(int inputs) {
    first = new float[inputs][WIDE];
  }

  /** One evaluation: the inputs that are on, the units before they are rectified, and the score. */
  @SuppressWarnings("ArrayRecordComponent") // Passes are never compared.
  record Pass(ImmutableIntArray inputs, float[] wide, float[] narrow, float score) {}

  Pass run(ImmutableIntArray inputs) {
    float[] wide = new float[WIDE];
    for (int n = 0; n < inputs.length(); n += 8) {
      addEight(wide, inputs, n);
    }
    float[] narrow = narrow(wide);
    float score = 0;
    for (int unit = 0; unit < NARROW; unit++) {
      score += last[unit] * Math.max(narrow[unit], 0);
    }
    return new Pass(inputs, wide, narrow, score);
  }

  private float[] row(ImmutableIntArray inputs, int n) {
    return n < inputs.length() ? first[inputs.get(n)] : NOTHING;
  }

  private void addEight(float[] sum, ImmutableIntArray inputs, int n) {
    float[] a = row(inputs, n);
    float[] b = row(inputs, n + 1);
    float[] c = row(inputs, n + 2);
    float[] d = row(inputs, n + 3);
    float[] e = row(inputs, n + 4);
    float[] f = row(inputs, n + 5);
    float[] g = row(inputs, n + 6);
    float[] h = row(inputs, n + 7);
    for (int i = 0; i < WIDE; i++) {
      sum[i] = sum[i] + ((a[i] + b[i]) + (c[i] + d[i])) + ((e[i] + f[i]) + (g[i] + h[i]));
    }
  }

  private float[] narrow(float[] wide) {
    byte[] firing = new byte[WIDE + 1];
    int count = 0;
    for (int unit = 0; unit < WIDE; unit++) {
      // Counts a positive unit, without a branch that could not be predicted.
      firing[count] = (byte) unit;
      count += ~Float.floatToRawIntBits(wide[unit]) >>> 31;
    }
    float[] narrow = secondBias.clone();
    int n = 0;
    for (; n + 4 <= count; n += 4) {
      addFour(narrow, wide, firing, n);
    }
    for (; n < count; n++) {
      addScaled(narrow, wide[firing[n]], second[firing[n]]);
    }
    return narrow;
  }

  private void addFour(float[] narrow, float[] wide, byte[] firing, int n) {
    float[] a = second[firing[n]];
    float[] b = second[firing[n + 1]];
    float[] c = second[firing[n + 2]];
    float[] d = second[firing[n + 3]];
    float timesA = wide[firing[n]];
    float timesB = wide[firing[n + 1]];
    float timesC = wide[firing[n + 2]];
    float timesD = wide[firing[n + 3]];
    for (int i = 0; i < NARROW; i++) {
      narrow[i] += (timesA * a[i] + timesB * b[i]) + (timesC * c[i] + timesD * d[i]);
    }
  }

  private static void addScaled(float[] sum, float times, float[] row) {
    for (int i = 0; i < NARROW; i++) {
      sum[i] += times * row[i];
    }
  }
}
