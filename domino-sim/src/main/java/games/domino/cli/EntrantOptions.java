package games.domino.cli;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.cli.console.FileArguments;
import games.domino.cli.console.SecondsConverter;
import games.domino.sim.Entrant;
import games.domino.sim.EntrantReader;
import games.domino.sim.Tournament;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Who plays and within what limits, in a run or in a check. */
class EntrantOptions {
  @Parameters(
      paramLabel = "PLAYER",
      arity = "0..*",
      description =
          "A name from 'domino players' or a .java file, with any options (expert:samples=200); exec:COMMAND; or two partners, A+B. NAME=PLAYER names it. Bots are trusted, not sandboxed.")
  List<String> players = new ArrayList<>();

  @Option(
      names = "--entrants",
      paramLabel = "FILE",
      description =
          "Add the entrants of a CSV with the columns name and spec, after any PLAYER. Bots then play in processes under a time limit, and a broken one forfeits.")
  @Nullable Path entrantsFile;

  @Option(
      names = "--move-timeout",
      paramLabel = "SECONDS",
      converter = SecondsConverter.class,
      description =
          "A bot that answers later forfeits the game (default: no limit; 10 with --entrants, --isolate and in check, unless --time-per-game is given).")
  @Nullable Duration moveTimeout;

  @Option(
      names = "--time-per-game",
      paramLabel = "SECONDS",
      converter = SecondsConverter.class,
      description = "A bot's time for all its moves in one game (default: no limit).")
  @Nullable Duration gameTime;

  @Option(
      names = "--bot-heap",
      paramLabel = "MB",
      description =
          "Run Java bots in processes with this heap (default: 256 for any in a process).")
  @Nullable Integer botHeap;

  @Option(
      names = "--log-dir",
      paramLabel = "DIR",
      description = "Add what each bot prints to a file of its own in this folder.")
  @Nullable Path logDir;

  final List<Entrant> entrants(List<Path> playersPath) {
    checkArgument(
        !players.isEmpty() || entrantsFile != null,
        "name a PLAYER, such as heaviest or MyBot.java, or pass --entrants FILE");
    EntrantReader reader = new EntrantReader(playersPath);
    List<Entrant> entrants = new ArrayList<>();
    players.forEach(spec -> entrants.add(reader.parse(spec)));
    if (entrantsFile != null) {
      entrants.addAll(reader.read(FileArguments.input(entrantsFile)));
    }
    return entrants;
  }

  final void applyLimitsTo(Tournament.Builder builder) {
    if (moveTimeout != null) {
      builder.moveTimeout(moveTimeout);
    }
    if (gameTime != null) {
      builder.gameTime(gameTime);
    }
    if (botHeap != null) {
      builder.botHeap(botHeap);
    }
    if (logDir != null) {
      builder.logDir(logDir);
    }
  }
}
