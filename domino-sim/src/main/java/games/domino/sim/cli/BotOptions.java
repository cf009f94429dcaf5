package games.domino.sim.cli;

import games.domino.sim.Tournament;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Who plays in a run, and how outside bots are treated. */
final class BotOptions {
  @Parameters(
      paramLabel = "PLAYER",
      arity = "1..*",
      description =
          "A name from 'domino players', with any options (expert:samples=200); a .java file; or exec:COMMAND. The last one fills any empty sides. Bots are trusted, not sandboxed.")
  List<String> players = new ArrayList<>();

  @Option(
      names = "--move-timeout",
      paramLabel = "SECONDS",
      converter = MoveTimeoutConverter.class,
      description = "A bot that answers later forfeits the game (default: no limit).")
  @Nullable Duration moveTimeout;

  @Mixin PlayersPath playersPath = new PlayersPath();

  /** Adds the entrants and the settings. */
  void applyTo(Tournament.Builder builder, Terminal terminal) {
    if (moveTimeout != null) {
      builder.moveTimeout(moveTimeout);
    }
    EntrantSpecs.entrants(players, playersPath).forEach(builder::entrant);
  }
}
