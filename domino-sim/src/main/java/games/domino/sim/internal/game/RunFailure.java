package games.domino.sim.internal.game;

/** Something other than a forfeit has gone so wrong that the run cannot go on. */
public final class RunFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  public RunFailure(String message) {
    super(message);
  }

  public RunFailure(String message, Throwable cause) {
    super(message, cause);
  }
}
