package games.domino.sim.internal.bot;

/** An entrant as it is written. */
public sealed interface EntrantSpec {
  /** {@code NAME=SPEC}. */
  record Named(String name, EntrantSpec spec) implements EntrantSpec {}

  /** {@code A+B}. */
  record Partners(EntrantSpec first, EntrantSpec second) implements EntrantSpec {}

  /** {@code exec:COMMAND}, or {@code exec[WISHES]:COMMAND}. */
  record Program(String command, String wishes) implements EntrantSpec {
    @Override
    public String toString() {
      return "exec:" + command;
    }
  }

  /** {@code FILE.java}, or with options after a colon. */
  record Source(String file, String options) implements EntrantSpec {
    @Override
    public String toString() {
      return options.isEmpty() ? file : file + ":" + options;
    }
  }

  /** Anything else: a provider's name with any options, if it is anything. */
  record Provided(String text) implements EntrantSpec {
    @Override
    public String toString() {
      return text;
    }
  }
}
