package games.domino.core;

import static java.util.Objects.requireNonNull;

import java.util.Random;

/**
 * A source of random numbers. In the Android jar it stands in for the JDK's interface of this name,
 * which came only with Android 15. Get one from {@link Seeds#generator} or {@link #from}.
 *
 * @since 0.2.0
 */
public interface RandomGenerator {
  /**
   * {@return a generator that draws from a {@code Random}} It gives the games that the ordinary jar
   * gives when it is handed that {@code Random} itself.
   *
   * @param random such as a {@code SecureRandom}, for deals that nobody can guess
   */
  static RandomGenerator from(Random random) {
    requireNonNull(random, "random");
    return new RandomGenerator() {
      @Override
      public long nextLong() {
        return random.nextLong();
      }

      @Override
      public int nextInt(int bound) {
        return random.nextInt(bound);
      }

      @Override
      public double nextDouble() {
        return random.nextDouble();
      }
    };
  }

  /** {@return any {@code long}} */
  long nextLong();

  /**
   * {@return a number from 0 to one less than a bound, each as likely as the others}
   *
   * @param bound at least 1
   * @throws IllegalArgumentException if the bound is not positive
   */
  int nextInt(int bound);

  /** {@return a fraction of at least 0 and less than 1} */
  default double nextDouble() {
    return (nextLong() >>> 11) * 0x1p-53;
  }
}
