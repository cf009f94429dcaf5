package games.domino.core.player;

import com.google.common.primitives.Ints;
import games.domino.core.internal.Messages;

/** The limits on how many deals {@code expert} and {@link Analysis} may be asked to try. */
final class Samples {
  static final int DEFAULT = 1500;

  /** For a hint in the larger games, whose rounds are many times as long. */
  static final int DEFAULT_IN_LARGE_GAMES = 300;

  private static final int MAX = 1_000_000;

  private Samples() {}

  static int check(int samples) {
    if (samples < 1 || samples > MAX) {
      throw refusal(Integer.toString(samples));
    }
    return samples;
  }

  static int parse(String text) {
    Integer samples = Ints.tryParse(text);
    if (samples == null) {
      throw refusal(Messages.quote(text));
    }
    return check(samples);
  }

  private static IllegalArgumentException refusal(String value) {
    return new IllegalArgumentException(
        "samples must be a whole number from 1 to " + MAX + ", not " + value);
  }
}
