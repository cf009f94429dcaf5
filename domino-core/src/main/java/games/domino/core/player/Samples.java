package games.domino.core.player;

import com.google.common.primitives.Ints;
import games.domino.core.Rules;
import games.domino.core.internal.Access;
import games.domino.core.internal.Messages;

/** The limits on how many deals {@code expert}, a hint and a review may be asked to try. */
final class Samples {
  static final int DEFAULT = 1500;

  /** For a hint in the larger games, whose rounds are many times as long. */
  private static final int DEFAULT_IN_LARGE_GAMES = 300;

  private static final int MAX = 1_000_000;

  private Samples() {}

  /** How many a hint or a review tries for a decision, unless it is told. */
  static int usualFor(Rules rules) {
    return Access.get().variant(rules).isPacked() ? DEFAULT : DEFAULT_IN_LARGE_GAMES;
  }

  static int check(int samples) {
    return check(samples, 1);
  }

  static int check(int samples, int fewest) {
    if (samples < fewest || samples > MAX) {
      throw refusal(Integer.toString(samples), fewest);
    }
    return samples;
  }

  static int parse(String text) {
    Integer samples = Ints.tryParse(text);
    if (samples == null) {
      throw refusal(Messages.quote(text), 1);
    }
    return check(samples);
  }

  private static IllegalArgumentException refusal(String value, int fewest) {
    return new IllegalArgumentException(
        "samples must be a whole number from " + fewest + " to " + MAX + ", not " + value);
  }
}
