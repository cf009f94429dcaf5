package games.domino.core.player.internal.montecarlo;

import static java.util.Objects.requireNonNull;

import games.domino.core.Rules;
import games.domino.core.internal.Access;
import games.domino.core.internal.text.Range;
import java.util.function.BooleanSupplier;

/**
 * How long a search may go on.
 *
 * @param samples the most deals to try
 * @param stop ends it sooner
 */
public record Effort(int samples, BooleanSupplier stop) {
  public static final Range SAMPLES = new Range("samples", 1, 1_000_000);
  public static final int USUAL_SAMPLES = 1500;

  /** For a hint in the larger games, whose rounds are many times as long. */
  private static final int SAMPLES_IN_LARGE_GAMES = 300;

  public Effort {
    samples = SAMPLES.check(samples);
    requireNonNull(stop, "stop");
  }

  /** How many samples a hint or a review tries for a decision, unless it is told. */
  public static int usualSamples(Rules rules) {
    return Access.get().variant(rules).isPacked() ? USUAL_SAMPLES : SAMPLES_IN_LARGE_GAMES;
  }
}
