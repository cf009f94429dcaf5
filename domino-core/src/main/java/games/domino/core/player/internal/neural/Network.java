package games.domino.core.player.internal.neural;

/**
 * A neural network from inputs that are on or off, through two rectified layers, to one score. Java
 * fixes the order and rounding of float arithmetic, so the score is the same on every JVM.
 *
 * <p>Both layers add up whole rows, several at a time: that skips what is off, and is a loop that
 * the JIT compiler turns into vector instructions. Only the trainer changes the rows.
 */
public final class Network {
  public static final int WIDE = 128;
  public static final int NARROW = 32;

  private static final float[] NOTHING = new float[WIDE];

  /** By input, its weight in each wide unit. An input that is always on serves as the bias. */
  public final float[][] first;

  /** By wide unit, its weight in each narrow unit. */
  public final float[][] second = new float[WIDE][NARROW];

  public final float[] secondBias = new float[NARROW];

  /** Each narrow unit's weight in the score. */
  public final float[] last = new float[NARROW];

  public Network(int inputs) {
    first = new float[inputs][WIDE];
  }

  /** The inputs and units of one evaluation. It may be used again, by one thread. */
  public static final class Pass {
    public final Inputs inputs = new Inputs();
    public final float[] wide = new float[WIDE];
    public final float[] narrow = new float[NARROW];
    private final int[] firing = new int[WIDE + 1];
  }

  /** Scores the inputs of a pass, and leaves the units in it, not yet rectified. */
  public float score(Pass pass) {
    fillWide(pass.inputs, pass.wide);
    fillNarrow(pass.wide, pass.firing, pass.narrow);
    float score = 0;
    for (int unit = 0; unit < NARROW; unit++) {
      score += last[unit] * Math.max(pass.narrow[unit], 0);
    }
    return score;
  }

  private void fillWide(Inputs inputs, float[] wide) {
    System.arraycopy(NOTHING, 0, wide, 0, WIDE);
    for (int n = 0; n < inputs.count(); n += 8) {
      addEight(wide, inputs, n);
    }
  }

  private float[] row(Inputs inputs, int n) {
    return n < inputs.count() ? first[inputs.get(n)] : NOTHING;
  }

  private void addEight(float[] sum, Inputs inputs, int n) {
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

  private void fillNarrow(float[] wide, int[] firing, float[] narrow) {
    int count = 0;
    for (int unit = 0; unit < WIDE; unit++) {
      // Counts a positive unit, without a branch that could not be predicted.
      firing[count] = unit;
      count += ~Float.floatToRawIntBits(wide[unit]) >>> 31;
    }
    System.arraycopy(secondBias, 0, narrow, 0, NARROW);
    int n = 0;
    for (; n + 4 <= count; n += 4) {
      addFour(narrow, wide, firing, n);
    }
    for (; n < count; n++) {
      addScaled(narrow, wide[firing[n]], second[firing[n]]);
    }
  }

  private void addFour(float[] narrow, float[] wide, int[] firing, int n) {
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
