package games.domino.cli;

import games.domino.cli.console.Terminal;
import java.io.IOException;
import picocli.CommandLine.Command;

/** One command. It reports trouble by throwing; {@link Failures} picks the message and status. */
@Command(footerHeading = "%nExample:%n", sortOptions = false, abbreviateSynopsis = true)
abstract class Subcommand {
  static final int OK = 0;

  /** A check found a mismatch, or a run failed. */
  static final int FAILED = 1;

  /** The usage was wrong, or the input could not be read. */
  static final int BAD_INPUT = 2;

  /** Does the work and returns the exit status. */
  abstract int run(Terminal terminal) throws IOException, InterruptedException;
}
