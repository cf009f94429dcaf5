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

  static BotFailure runIsOver() {
    return new BotFailure("the run is over");
  }

  /** The thread that finds the heap full need not be the one that filled it. */
  public static BotFailure outOfMemory(OutOfMemoryError cause) {
    return new BotFailure(
        "out of memory ("
            + cause.getMessage()
            + "), which is charged to nobody, since all Java players share it; pass --isolate to"
            + " charge the one that fills it, use fewer threads, or allow more with JAVA_OPTS=-Xmx4g or the like",
        cause);
  }
}
