package games.domino.sim.cli;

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
}
