package games.domino.sim.cli;

import games.domino.core.player.PlayerProvider;
import games.domino.sim.bots.Providers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The option that adds the players and libraries of other jars. */
final class PlayersPath {
  @Option(
      names = "--players-path",
      paramLabel = "JAR",
      description =
          "Add the PlayerProviders of a jar or a class folder, or a library for Java bots. May be repeated.")
  List<Path> paths = new ArrayList<>();

  /** Unless they may be libraries alone, the paths must add a provider. */
  List<PlayerProvider> providers(boolean mayBeLibraries) {
    Providers providers = new Providers(paths);
    providers.checkPaths();
    if (!mayBeLibraries) {
      providers.checkAnyAdded();
    }
    return providers.all();
  }
}
