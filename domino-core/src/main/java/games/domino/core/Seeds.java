package games.domino.core;

import games.domino.core.internal.bits.SplitMix64;
import java.util.random.RandomGenerator;

/**
 * Repeatable randomness, the same on every JDK and in every release. A seed is no secret: deal with
 * {@link Deal#shuffle(Rules, RandomGenerator)} and a {@code SecureRandom} when it matters.
 */
public final class Seeds {
  private Seeds() {}

  /**
   * {@return a new SplitMix64 generator, for use by one thread} The values of {@code nextLong()}
   * and {@code nextInt(bound)} are fixed for good; the JDK computes the others from them.
   *
   * @param seed the generator's first state
   */
  public static RandomGenerator generator(long seed) {
    return new SplitMix64(seed);
  }

  /**
   * {@return the seed of one numbered stream under a seed} Neighbouring seeds and indexes give
   * unrelated results.
   *
   * @param seed the parent seed
   * @param index which stream
   */
  public static long derive(long seed, long index) {
    return SplitMix64.derive(seed, index);
  }
}
