package games.domino.core.player.internal;

import java.util.function.BooleanSupplier;

/**
 * How long a search may go on.
 *
 * @param samples the most deals to try
 * @param stop ends it sooner
 */
public record Effort(int samples, BooleanSupplier stop) {
  /** It leaves an interrupt set, for the caller to see. */
  boolean isStopped() {
    return Thread.currentThread().isInterrupted() || stop.getAsBoolean();
  }
}
