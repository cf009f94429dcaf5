package games.domino.sim.cli;

import games.domino.core.player.PlayerProvider;
import games.domino.sim.Entrant;
import java.io.File;
import java.nio.file.Path;
import java.util.List;

/** Makes entrants of what the command line calls them. */
final class EntrantSpecs {
  private static final String PROGRAM = "exec:";

  private EntrantSpecs() {}

  static List<Entrant> entrants(List<String> specs, PlayersPath playersPath) {
    List<PlayerProvider> providers = playersPath.providers();
    return specs.stream().map(spec -> entrant(spec, providers)).toList();
  }

  private static Entrant entrant(String player, List<PlayerProvider> providers) {
    if (player.regionMatches(true, 0, PROGRAM, 0, PROGRAM.length())) {
      return Entrant.program(player.substring(PROGRAM.length()));
    }
    if (player.endsWith(".java")) {
      return Entrant.javaFile(Path.of(player));
    }
    try {
      return Entrant.named(player, providers);
    } catch (IllegalArgumentException e) {
      String hint =
          new File(player).isFile()
              ? "\nEnter a program as \"exec:COMMAND\", as in \"exec:python3 bot.py\"."
              : "";
      throw new IllegalArgumentException(e.getMessage() + hint, e);
    }
  }
}
