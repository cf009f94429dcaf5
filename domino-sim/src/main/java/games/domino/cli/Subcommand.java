package games.domino.cli;

import games.domino.cli.console.Terminal;
import games.domino.core.Rules;
import games.domino.sim.internal.bot.Providers;
import games.domino.sim.internal.bot.jvm.HouseRuleLoader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** One command. It reports trouble by throwing; {@link Failures} picks the message and status. */
@Command(footerHeading = "%nExample:%n", sortOptions = false, abbreviateSynopsis = true)
abstract class Subcommand {
  static final int OK = 0;

  /** A check found a mismatch, or a run failed. */
  static final int FAILED = 1;

  /** The usage was wrong, or the input could not be read. */
  static final int BAD_INPUT = 2;

  /** Reads what depends on several options, once all are known. */
  void prepare() {}

  /** Does the work and returns the exit status. */
  abstract int run(Terminal terminal) throws IOException, InterruptedException;

  /** A command that can use code from a user's jars. */
  abstract static class WithJars extends Subcommand {
    @Option(
        names = "--players-path",
        paramLabel = "JAR",
        order = Integer.MAX_VALUE,
        description =
            "A jar or a class folder with house rules, players to enter by name, or a library for Java bots. May be repeated.")
    List<Path> playersPath = new ArrayList<>();

    @Override
    void prepare() {
      Providers.checkExist(playersPath);
      HouseRuleLoader.install(playersPath);
    }
  }

  /** A command for one game, whose house rules may lie in those jars. */
  abstract static class WithRules extends WithJars {
    @Option(
        names = "--rules",
        paramLabel = "R",
        description = "The rule spec (default: draw). See 'domino rules'.")
    String spec = "draw";

    Rules rules = Rules.draw();

    @Override
    void prepare() {
      super.prepare();
      rules = Rules.parse(spec);
    }
  }
}
