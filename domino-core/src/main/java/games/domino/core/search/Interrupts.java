package games.domino.core.search;

import java.util.concurrent.CancellationException;

/** How an exact search, which has no partial answer to give, heeds an interrupt. */
final class Interrupts {
  private Interrupts() {}

  /** It leaves the interrupt set, for the caller to see. */
  static void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the search was interrupted");
    }
  }
}
