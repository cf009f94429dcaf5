package games.domino.core.internal.belief;

import java.util.random.RandomGenerator;

/** Random numbers that are the same on every JDK, which {@code nextDouble()} does not promise. */
public final class Chance {
  private Chance() {}

  /** A uniform number from 0, and below 1. */
  public static double fraction(RandomGenerator random) {
    return (random.nextLong() >>> 11) * 0x1p-53;
  }
}
