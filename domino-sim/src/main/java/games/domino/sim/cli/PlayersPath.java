package games.domino.sim.cli;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import games.domino.core.player.Player;
import games.domino.core.player.PlayerProvider;
import games.domino.core.player.Players;
import games.domino.sim.bots.JarProvider;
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
    List<PlayerProvider> known = Players.providers(Player.class.getClassLoader());
    if (paths.isEmpty()) {
      return known;
    }
    List<JarProvider> added = JarProvider.findAll(paths, known);
    checkArgument(
        mayBeLibraries || !added.isEmpty(),
        "no players in %s; expected a provider's class name in META-INF/services/%s",
        paths,
        PlayerProvider.class.getName());
    return ImmutableList.<PlayerProvider>builder().addAll(known).addAll(added).build();
  }
}
