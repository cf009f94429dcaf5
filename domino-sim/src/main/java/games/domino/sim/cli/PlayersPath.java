package games.domino.sim.cli;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.core.player.Player;
import games.domino.core.player.PlayerProvider;
import games.domino.core.player.Players;
import games.domino.sim.csv.Text;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.jar.JarFile;
import picocli.CommandLine.Option;

/** The option that adds the players of other jars. */
final class PlayersPath {
  @Option(
      names = "--players-path",
      paramLabel = "JAR",
      description = "Add the PlayerProviders of a jar or a class folder. May be repeated.")
  List<Path> paths = new ArrayList<>();

  List<PlayerProvider> providers() {
    ClassLoader parent = Player.class.getClassLoader();
    if (paths.isEmpty()) {
      return Players.providers(parent);
    }
    // Never closed: its players load classes for as long as the command runs.
    ClassLoader loader =
        new URLClassLoader(paths.stream().map(PlayersPath::url).toArray(URL[]::new), parent);
    try {
      List<PlayerProvider> providers = Players.providers(loader);
      checkArgument(
          providers.size() > Players.providers(parent).size(),
          "no players in %s; expected a provider's class name in META-INF/services/%s",
          paths,
          PlayerProvider.class.getName());
      return providers;
    } catch (ServiceConfigurationError | LinkageError e) {
      String cause = e.getCause() == null ? "" : " (" + e.getCause() + ")";
      throw new IllegalArgumentException(
          "cannot load the players in " + paths + ": " + e.getMessage() + cause, e);
    }
  }

  private static URL url(Path path) {
    try {
      if (!Files.isDirectory(path)) {
        new JarFile(path.toFile()).close();
      }
      return path.toUri().toURL();
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot read " + path + " as a jar: " + Text.reason(e), e);
    }
  }
}
