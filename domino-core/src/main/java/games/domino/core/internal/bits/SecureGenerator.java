package games.domino.core.internal.bits;

import java.security.SecureRandom;
import java.util.random.RandomGenerator;

/** A {@link SecureRandom} as a generator, which on Android it is not by itself. */
public final class SecureGenerator implements RandomGenerator {
  private final SecureRandom secure = new SecureRandom();

  @Override
  public long nextLong() {
    return secure.nextLong();
  }

  @Override
  public int nextInt(int bound) {
    return secure.nextInt(bound);
  }
}
