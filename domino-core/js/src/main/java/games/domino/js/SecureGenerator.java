package games.domino.js;

import java.util.random.RandomGenerator;
import org.teavm.interop.Import;

/** Takes the place of the core's class of this name, with bits from {@code crypto}. */
public final class SecureGenerator implements RandomGenerator {
  @Override
  public long nextLong() {
    return secureBits();
  }

  @Import(module = "crypto", name = "secureBits")
  private static native long secureBits();
}
