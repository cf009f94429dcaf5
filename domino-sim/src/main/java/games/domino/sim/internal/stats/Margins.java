package games.domino.sim.internal.stats;

import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;

/** How many games ended with each point margin. */
public final class Margins {
  /** Nearly all margins lie within this of zero, and are counted in an array. */
  private static final int NEAR = 512;

  /** Indexed by 0, -1, 1, -2, 2 and so on, and grown as needed. */
  private long[] near = {};

  private final SortedMap<Integer, Long> far = new TreeMap<>();

  void add(int margin, long games) {
    int index = (margin << 1) ^ (margin >> 31);
    if (index >= near.length) {
      if (index >= 2 * NEAR) {
        far.merge(margin, games, Long::sum);
        return;
      }
      near = Arrays.copyOf(near, 2 * Integer.highestOneBit(index | 1));
    }
    near[index] += games;
  }

  void addAll(Margins other) {
    for (int index = other.near.length - 1; index >= 0; index--) {
      add(marginAt(index), other.near[index]);
    }
    other.far.forEach(this::add);
  }

  public SortedMap<Integer, Long> counts() {
    SortedMap<Integer, Long> counts = new TreeMap<>(far);
    for (int index = 0; index < near.length; index++) {
      if (near[index] > 0) {
        counts.put(marginAt(index), near[index]);
      }
    }
    return counts;
  }

  private static int marginAt(int index) {
    return (index >>> 1) ^ -(index & 1);
  }
}
