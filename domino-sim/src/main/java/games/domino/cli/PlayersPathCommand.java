package games.domino.cli;

import games.domino.sim.internal.bot.Providers;
import games.domino.sim.internal.bot.jvm.HouseRuleLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** A command that can use code from a user's jars. */
abstract class PlayersPathCommand extends Subcommand {
  private static final String FLAG = "--players-path";

  @Option(
      names = FLAG,
      paramLabel = "JAR",
      order = Integer.MAX_VALUE,
      description =
          "A jar or a class folder with house rules, players to enter by name, or a library for Java bots. May be repeated.")
  List<Path> playersPath = new ArrayList<>();

  /** Comes before the parser, which may meet the rules before the path on which they lie. */
  static void findHouseRules(String... args) {
    List<Path> paths = new ArrayList<>();
    for (int n = 0; n < args.length; n++) {
      if (args[n].startsWith(FLAG + "=")) {
        paths.add(Path.of(args[n].substring(FLAG.length() + 1)));
      } else if (args[n].equals(FLAG) && n + 1 < args.length) {
        paths.add(Path.of(args[n + 1]));
      }
    }
    Providers.checkExist(paths);
    HouseRuleLoader.install(paths);
  }
}
