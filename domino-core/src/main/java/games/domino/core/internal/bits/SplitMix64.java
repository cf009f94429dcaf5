package games.domino.core.internal.bits;

import java.util.random.RandomGenerator;

/**
 * Steele, Lea and Flood's SplitMix64. The project owns it, bounded draws included, because the JDK
 * does not promise the same numbers from one release to the next.
 */
public final class SplitMix64 implements RandomGenerator {
  private static final long GAMMA = 0x9E3779B97F4A7C15L;
  private static final long LOW_HALF = 0xFFFFFFFFL;

  private long state;

  public SplitMix64(long seed) {
    state = seed;
  }

  public static long derive(long seed, long index) {
    return mix(mix(seed + GAMMA) + (index + 1) * GAMMA);
  }

  @Override
  public long nextLong() {
    state += GAMMA;
    return mix(state);
  }

  /** Lemire's multiply-and-reject method, which is exactly uniform. */
  @Override
  public int nextInt(int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("bound must be positive, not " + bound);
    }
    long product = (nextLong() >>> 32) * bound;
    long low = product & LOW_HALF;
    // Not a loop, which would slow every loop that calls this.
    return low < bound && low < (1L << 32) % bound ? nextInt(bound) : (int) (product >>> 32);
  }

  private static long mix(long value) {
    long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }

  /** A uniform number from 0 and below 1. Unlike {@code nextDouble()}, it is alike on all JDKs. */
  public static double fraction(RandomGenerator random) {
    return (random.nextLong() >>> 11) * 0x1p-53;
  }
}
