package games.domino.sim.internal.text;

/**
 * What a message may advise. The library says it in these words, and the command line adds its flag
 * to them.
 */
public enum Remedy {
  OVERWRITE_OR_RESUME("overwrite or resume it"),
  RESUME("resume the run to continue it"),
  SKIP_REPLAY("resume without the replay check"),
  ISOLATE("isolate the Java bots"),
  FORFEIT_IF_BROKEN("let broken bots forfeit"),
  RECORD("record the moves of a run"),
  KEEP_LOGS("a folder for logs keeps it"),
  ADD_JAR("where ServiceLoader looks");

  private final String words;

  Remedy(String words) {
    this.words = words;
  }

  @Override
  public String toString() {
    return words;
  }
}
