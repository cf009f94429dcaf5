package games.domino.sim.bots;

/** An entrant is so broken that the run cannot go on. */
public final class BotFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  BotFailure(String message) {
    super(message);
  }

  BotFailure(String message, Throwable cause) {
    super(message, cause);
  }
}
